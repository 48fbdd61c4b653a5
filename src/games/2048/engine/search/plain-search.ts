// Expectimax over a board of any size and any tiles.
import { CHANCE_OF_FOUR } from '../../rules/spawn.js';
import { BLOCKED } from '../packed-board.js';
import { emptyIndices, tiltRanks, type Ranks } from '../rank-board.js';
import { ILLEGAL, MAX_DEPTH, NEVER_STOP, type Search } from './search.js';

/** A lost board is worth 0. Any other is worth at least this, whatever the estimate says. */
const LEAST_LIVING_VALUE = 1;

/** With more room than this, no one spawn matters much, so an even sample of cells stands for all. */
const MAX_SPAWN_CELLS = 6;

/** A search whose leaves are worth their `prospects`. It goes no further where a value is `known`. */
export function createPlainSearch(
  prospects: (tilted: Ranks) => number,
  known?: (tilted: Ranks) => number | undefined,
): Search {
  const values = new Float64Array(4);
  /** The tilted board being tried, for each depth. */
  let boards: Ranks[] = [];
  let shouldStop = NEVER_STOP;

  function tiltValue(ranks: Ranks, way: number, depth: number): number {
    const tilted = boards[depth]!;
    const points = tiltRanks(ranks, way, tilted);
    if (points === BLOCKED) return ILLEGAL;
    const ahead =
      known?.(tilted) ?? (depth === 0 ? prospects(tilted) : meanOverSpawns(tilted, depth));
    return points + ahead;
  }

  function bestTiltValue(ranks: Ranks, depth: number): number {
    let best = 0;
    for (let way = 0; way < 4; way++) {
      const value = tiltValue(ranks, way, depth - 1);
      if (value !== ILLEGAL) best = Math.max(best, LEAST_LIVING_VALUE, value);
    }
    return best;
  }

  function meanOverSpawns(ranks: Ranks, depth: number): number {
    if (depth > 1 && shouldStop()) return 0;
    const cells = emptyIndices(ranks);
    const count = Math.min(cells.length, MAX_SPAWN_CELLS);
    let total = 0;
    for (let sample = 0; sample < count; sample++) {
      const cell = cells[Math.floor(((sample + 0.5) * cells.length) / count)]!;
      ranks[cell] = 1;
      total += (1 - CHANCE_OF_FOUR) * bestTiltValue(ranks, depth);
      ranks[cell] = 2;
      total += CHANCE_OF_FOUR * bestTiltValue(ranks, depth);
      ranks[cell] = 0;
    }
    return total / count;
  }

  return (ranks, depth, stopCheck) => {
    shouldStop = stopCheck;
    if (boards[0]?.length !== ranks.length) {
      boards = Array.from({ length: MAX_DEPTH }, () => new Uint16Array(ranks.length));
    }
    for (let way = 0; way < 4; way++) values[way] = tiltValue(ranks, way, depth - 1);
    return values;
  };
}
