// Solves 3×3: the points still to come under perfect play, for each board just after a tilt.
import { BLOCKED } from '../../src/games/2048/engine/packed-board.js';
import {
  maxRank,
  rankBoardSum,
  tiltRanks,
  type Ranks,
} from '../../src/games/2048/engine/rank-board.js';
import {
  BASE,
  fromColumns,
  boardKeyOf,
  packLine,
  LINES,
  lineTable,
  MAX_SMALL_RANK,
  rowOf,
} from '../../src/games/2048/engine/small/board-key.js';
import { CHANCE_OF_FOUR } from '../../src/games/2048/rules/spawn.js';

const PLACES = [BASE * BASE, BASE, 1];

/** Nearly twice the room for the 31 million boards that games reach, and 5 million from other starts. */
const SLOT_BITS = 26;

/** A ceiling is the highest value among sums up to this many places away, so that no sum lacks one. */
const CEILING_SPREAD = 4;

const rankIn = (line: number, place: number): number => ((line / PLACES[place]!) | 0) % BASE;

/** Two 1024s stay as they are. The engine downgrades a board long before it could have them. */
function tiltLine(way: number, ranks: number[]): { line: number; points: number } {
  const tilted = new Uint16Array(9);
  const points = tiltRanks(Uint16Array.of(...ranks, 0, 0, 0, 0, 0, 0), way, tilted);
  const fits = maxRank(tilted) <= MAX_SMALL_RANK;
  const [a, b, c] = fits ? tilted : ranks;
  return { line: packLine(a!, b!, c!), points: fits ? points : BLOCKED };
}

const LEFT = lineTable((...ranks) => tiltLine(0, ranks).line);
const RIGHT = lineTable((...ranks) => tiltLine(1, ranks).line);
const SUMS = lineTable((...ranks) => rankBoardSum(Uint16Array.from(ranks)));
const POINTS = lineTable((...ranks) => Math.max(0, tiltLine(0, ranks).points));

export interface Solution {
  /** The exact value of a board just after a tilt. */
  readonly valueOf: (tilted: Ranks) => number;
  /** The largest value of any board whose tiles sum to twice the index. */
  readonly ceilings: Int32Array;
}

/** Solves every board that can follow a new game or one of `starts`. `slots` keeps keys and values. */
export function solve(starts: Iterable<Ranks>, slots = new Int32Array(2 << SLOT_BITS)): Solution {
  const values = new Float32Array(slots.buffer);

  function tiltValue(tilt: Int32Array, a: number, b: number, c: number): number {
    if (tilt[a] === a && tilt[b] === b && tilt[c] === c) return BLOCKED;
    return POINTS[a]! + POINTS[b]! + POINTS[c]! + valueOf(tilt[a]!, tilt[b]!, tilt[c]!);
  }

  function bestValue(a: number, b: number, c: number): number {
    const columns = fromColumns(a, b, c);
    const d = (columns / (LINES * LINES)) | 0;
    const rest = (columns - d * LINES * LINES) | 0;
    const e = (rest / LINES) | 0;
    const f = rest % LINES;
    return Math.max(
      0,
      tiltValue(LEFT, a, b, c),
      tiltValue(RIGHT, a, b, c),
      tiltValue(LEFT, d, e, f),
      tiltValue(RIGHT, d, e, f),
    );
  }

  function meanOverSpawns(a: number, b: number, c: number): number {
    let total = 0;
    let cells = 0;
    for (let place = 0; place < 3; place++) {
      const two = PLACES[place]!;
      for (let row = 0; row < 3; row++) {
        if (rankIn(row === 0 ? a : row === 1 ? b : c, place) !== 0) continue;
        const x = row === 0 ? two : 0;
        const y = row === 1 ? two : 0;
        const z = row === 2 ? two : 0;
        total += (1 - CHANCE_OF_FOUR) * bestValue(a + x, b + y, c + z);
        total += CHANCE_OF_FOUR * bestValue(a + 2 * x, b + 2 * y, c + 2 * z);
        cells++;
      }
    }
    return total / cells;
  }

  function slotOf(key: number): number {
    let slot = Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);
    while (slots[2 * slot] !== key && slots[2 * slot] !== 0) slot = (slot + 1) % (1 << SLOT_BITS);
    return 2 * slot;
  }

  function valueOf(a: number, b: number, c: number): number {
    const key = boardKeyOf(a, b, c);
    const known = slotOf(key);
    if (slots[known] === key) return values[known + 1]!;
    const value = meanOverSpawns(a, b, c);
    const slot = slotOf(key);
    slots[slot] = key;
    return (values[slot + 1] = value);
  }

  // A game's first tile is like a board after a tilt: a spawn follows it.
  for (const rank of [1, 2]) {
    valueOf(0, 0, rank);
    valueOf(0, 0, rank * BASE);
    valueOf(0, rank * BASE, 0);
  }
  const valueOfBoard = (tilted: Ranks): number =>
    valueOf(rowOf(tilted, 0), rowOf(tilted, 1), rowOf(tilted, 2));
  for (const start of starts) valueOfBoard(start);
  const highest = new Int32Array(2 ** (BASE - 1));
  for (let slot = 0; slot < slots.length; slot += 2) {
    const key = slots[slot]!;
    const sum =
      SUMS[key % LINES]! + SUMS[((key / LINES) | 0) % LINES]! + SUMS[(key / LINES ** 2) | 0]!;
    highest[sum / 2] = Math.max(highest[sum / 2]!, Math.ceil(values[slot + 1]!));
  }
  return {
    valueOf: valueOfBoard,
    ceilings: highest.map((_, at) =>
      Math.max(...highest.subarray(Math.max(0, at - CEILING_SPREAD), at + CEILING_SPREAD + 1)),
    ),
  };
}
