// The calls that test each method, the smallest boards first.
import { createDice } from '../../core/random.js';
import { GAME_2048 } from '../../games/2048/rules/game.js';
import {
  emptyCells,
  emptyGrid,
  STANDARD_SIZE,
  withTile,
  type Grid,
} from '../../games/2048/rules/grid.js';
import { rotate } from '../../games/2048/rules/steps.js';
import { DIRECTIONS, QUARTER_TURNS } from '../../games/2048/rules/tilt.js';
import { JAVA_COURSE_SEED } from '../board.js';
import type { Call } from '../call.js';
import type { BoardMethod } from '../lab.js';
import { PRESETS } from '../presets.js';

const RANDOM_BOARDS = 1000;
const SEEDS_ON_THE_EMPTY_BOARD = 100;
const LINE_TILES = [0, 2, 4, 8];

// The course's boards are 4×4, and many a right `Board` counts on that.
const EMPTY: Grid = emptyGrid(STANDARD_SIZE);
const PRESET_BOARDS = PRESETS.map(({ grid }) => grid);

function withOneMore(grid: Grid, tiles: readonly number[]): Grid[] {
  return emptyCells(grid).flatMap((cell) => tiles.map((tile) => withTile(grid, cell, tile)));
}

function boardsOfUpToTwoTiles(): Grid[] {
  const ones = withOneMore(EMPTY, [2]);
  return [EMPTY, ...ones, ...ones.flatMap((grid) => withOneMore(grid, [2, 4]))];
}

function everyLine(length = STANDARD_SIZE): number[][] {
  if (length === 0) return [[]];
  return everyLine(length - 1).flatMap((rest) => LINE_TILES.map((tile) => [tile, ...rest]));
}

/** From nearly empty to full, each with a few neighbouring values so that many tiles are equal. */
function randomBoards(): Grid[] {
  const dice = createDice('boards');
  return Array.from({ length: RANDOM_BOARDS }, () => {
    const [fullness, lowest, spread] = [0.3 + dice.double(), 1 + dice.int(11), 2 + dice.int(4)];
    const tile = (): number => (dice.double() < fullness ? 2 ** (lowest + dice.int(spread)) : 0);
    return EMPTY.map((tiles) => tiles.map(tile));
  });
}

/** By the number of tiles, then by their sum, and without repeats. */
function smallestFirst(calls: readonly Call[]): Call[] {
  const sized = new Map<string, { call: Call; count: number; sum: number }>();
  for (const call of calls) {
    let [count, sum] = [0, 0];
    for (const tiles of call.grid) {
      for (const tile of tiles) [count, sum] = [count + Math.sign(tile), sum + tile];
    }
    sized.set(JSON.stringify(call), { call, count, sum });
  }
  return [...sized.values()]
    .sort((a, b) => a.count - b.count || a.sum - b.sum)
    .map(({ call }) => call);
}

function spawnCalls(boards: readonly Call[]): Call[] {
  const dice = createDice('seeds');
  const empties = Array.from({ length: SEEDS_ON_THE_EMPTY_BOARD }, () => ({ grid: EMPTY }));
  // The course does not say what happens on a full board.
  return [
    ...PRESET_BOARDS.map((grid) => ({ grid, seed: JAVA_COURSE_SEED })),
    ...[...empties, ...boards].map(({ grid }) => ({ grid, seed: dice.int(1_000_000) })),
  ].filter(({ grid }) => emptyCells(grid).length > 0);
}

function moveCalls(few: readonly Grid[], random: readonly Grid[]): Call[] {
  const lines = everyLine().map((line, index) => EMPTY.with(index % STANDARD_SIZE, line));
  // The course promises that no other letter is passed.
  return DIRECTIONS.flatMap((direction, turn) =>
    [
      ...few,
      ...lines.map((grid) => rotate(grid, (4 - QUARTER_TURNS[direction]) % 4)),
      ...random.filter((_, index) => index % DIRECTIONS.length === turn),
    ].map((grid) => ({ grid, letter: GAME_2048.letterOf(direction) })),
  );
}

function makeCalls(): Record<BoardMethod, readonly Call[]> {
  const few = [...PRESET_BOARDS, ...boardsOfUpToTwoTiles()];
  const random = randomBoards();
  const lines = everyLine();
  const oneLine = EMPTY.flatMap((_, row) => lines.map((line) => EMPTY.with(row, line)));
  const plain = smallestFirst([...few, ...oneLine, ...random].map((grid) => ({ grid })));
  return {
    updateOpenSpaces: [
      ...plain.map(({ grid }) => ({ grid, isSecond: false })),
      ...smallestFirst(few.map((grid) => ({ grid, isSecond: true }))),
    ],
    addRandomTile: smallestFirst(spawnCalls(plain)),
    swipeLeft: plain,
    mergeLeft: plain,
    transpose: plain,
    flipRows: plain,
    rotateBoard: plain,
    makeMove: smallestFirst(moveCalls(few, random)),
  };
}

let calls: Record<BoardMethod, readonly Call[]> | undefined;

/** Always the same. */
export function callsFor(method: BoardMethod): readonly Call[] {
  return (calls ??= makeCalls())[method];
}

/** The same call with a tile less, or with smaller tiles. */
export function smallerCalls(call: Call): Call[] {
  const { grid } = call;
  const halving = (isHalved: (tile: number) => boolean): Grid =>
    grid.map((tiles) => tiles.map((tile) => (tile > 2 && isHalved(tile) ? tile / 2 : tile)));
  const values = [...new Set(grid.flat())].filter((tile) => tile > 2);
  const grids = [
    ...grid.flatMap((tiles, row) =>
      tiles.flatMap((tile, col) => (tile === 0 ? [] : [withTile(grid, { row, col }, 0)])),
    ),
    ...values.map((value) => halving((tile) => tile === value)),
    ...values.map((value) => halving((tile) => tile >= value)),
  ];
  return smallestFirst(grids.map((smaller) => ({ ...call, grid: smaller })));
}
