// Entering a 2048 grid cell by cell, row by row, by palette or keyboard.
import * as say from '../../../messages/compiled/analysis-2048.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { cellAt, emptyGrid, isTile, withTile, type Cell, type Grid } from '../rules/grid.js';

/** The values that can be entered: an empty cell, and every tile that a 4×4 game can reach. */
export const PALETTE = Array.from({ length: 18 }, (_, rank) => (rank === 0 ? 0 : 2 ** rank));

/** A longer number would not be exact. */
const MOST_DIGITS = 15;

export interface Entry2048 {
  readonly grid: Grid;
  /** The cell that the next value goes to. */
  readonly cell: Cell;
  /** The digits typed for it so far. */
  readonly typed: string;
}

/** The cursor `steps` cells on, going round past either end. */
export function moveCursor({ grid, cell }: Entry2048, steps: number): Entry2048 {
  const size = grid.length;
  const index = (cell.row * size + cell.col + steps + size * size) % (size * size);
  return { grid, cell: cellAt(index, size), typed: '' };
}

export function placeValue(entry: Entry2048, value: number): Entry2048 {
  return moveCursor({ ...entry, grid: withTile(entry.grid, entry.cell, value) }, 1);
}

function isValue(typed: string): boolean {
  return Number(typed) === 0 || isTile(Number(typed));
}

/** A typed digit. The cell changes whenever the digits so far make a value. */
export function typeTileDigit(entry: Entry2048, digit: number): Entry2048 {
  const typed = `${entry.typed}${digit}`.slice(0, MOST_DIGITS);
  const grid = isValue(typed) ? withTile(entry.grid, entry.cell, Number(typed)) : entry.grid;
  return { ...entry, grid, typed };
}

export function checkTyped(entry: Entry2048): Result<Entry2048> {
  if (isValue(entry.typed)) return ok(entry);
  return fail('bad-tile', say.notATile({ digits: entry.typed }));
}

/** True while the digits typed are a tile, or the start of one in the palette. */
export function couldBeTile({ typed }: Entry2048): boolean {
  return isValue(typed) || PALETTE.some((value) => String(value).startsWith(typed));
}

/** The grid at another size, keeping the tiles that still fit. */
export function resized(grid: Grid, size: number): Grid {
  return emptyGrid(size).map((cells, row) => cells.map((_, col) => grid[row]?.[col] ?? 0));
}
