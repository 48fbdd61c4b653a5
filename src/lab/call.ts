// One call of a `Board` method on one board: what it should do, and what someone's code did.
import type { Seed } from '../core/random.js';
import { emptyCells, isSameCell, type Cell, type Grid } from '../games/2048/rules/grid.js';
import { mergeLine, swipeLine } from '../games/2048/rules/steps.js';
import { Board } from './board.js';
import type { BoardMethod } from './lab.js';

export interface Call {
  readonly grid: Grid;
  /** For `makeMove`. */
  readonly letter?: string;
  /** For `addRandomTile`. */
  readonly seed?: Seed;
  /** For `updateOpenSpaces`: it has run before, while the board was empty. */
  readonly isSecond?: boolean;
}

export interface Effect {
  readonly grid: Grid;
  /** From `updateOpenSpaces` only. */
  readonly open?: readonly Cell[] | undefined;
  /** How far the random generator went, where that was watched; -1 if it was seeded again. */
  readonly randomSteps?: number;
}

export interface Observation {
  readonly call: Call;
  readonly expected: Effect;
  readonly got: Effect;
}

export const swiped = (grid: Grid): Grid => grid.map(swipeLine);
export const merged = (grid: Grid): Grid => grid.map((tiles) => mergeLine(tiles).tiles);

export function rightEffect(method: BoardMethod, { grid, letter = '', seed }: Call): Effect {
  const board = new Board(grid, seed);
  if (method === 'addRandomTile') board.updateOpenSpaces();
  board[method](letter);
  return {
    grid: board.getBoard(),
    ...(method === 'updateOpenSpaces' && { open: emptyCells(grid) }),
  };
}

export function sameGrid(a: Grid, b: Grid): boolean {
  return a.every((tiles, row) => tiles.every((tile, col) => tile === b[row]?.[col]));
}

export function sameCells(a: readonly Cell[] = [], b: readonly Cell[] = []): boolean {
  return a.length === b.length && a.every((cell, at) => isSameCell(cell, b[at]));
}

export function isWrong({ expected, got }: Observation): boolean {
  return !sameGrid(expected.grid, got.grid) || !sameCells(expected.open, got.open);
}
