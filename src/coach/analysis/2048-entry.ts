// Entering a 2048 grid cell by cell, row by row, by palette or keyboard.
import { emptyGrid, isTile, withTile, type Cell, type Grid } from '../../games/2048/grid.js';

/** The values that can be entered: an empty cell, and every tile that a 4×4 game can reach. */
export const PALETTE = Array.from({ length: 18 }, (_, rank) => (rank === 0 ? 0 : 2 ** rank));

/** A grid being entered. Immutable. */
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
  return { grid, cell: { row: Math.floor(index / size), col: index % size }, typed: '' };
}

/** Sets the cell, and goes on to the next. */
export function placeValue(entry: Entry2048, value: number): Entry2048 {
  return moveCursor({ ...entry, grid: withTile(entry.grid, entry.cell, value) }, 1);
}

/** A typed digit. The cell changes whenever the digits so far make a value. */
export function typeTileDigit(entry: Entry2048, digit: number): Entry2048 {
  const longer = `${entry.typed}${digit}`;
  const typed = PALETTE.some((value) => String(value).startsWith(longer)) ? longer : String(digit);
  const value = Number(typed);
  const grid = value === 0 || isTile(value) ? withTile(entry.grid, entry.cell, value) : entry.grid;
  return { ...entry, grid, typed };
}

/** The grid at another size, keeping the tiles that still fit. */
export function resized(grid: Grid, size: number): Grid {
  return emptyGrid(size).map((cells, row) => cells.map((_, col) => grid[row]?.[col] ?? 0));
}
