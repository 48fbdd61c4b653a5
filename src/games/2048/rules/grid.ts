// The 2048 grid, and the questions that can be answered by looking at it.

/** Rows from the top; 0 is an empty cell. */
export type Grid = readonly (readonly number[])[];

/** A place on the grid, counting from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

export const STANDARD_SIZE = 4;
/** The sizes that the app offers. */
export const PLAYABLE_SIZES = [3, 4, 5, 6, 7, 8] as const;
export const MIN_SIZE = 2;
export const MAX_SIZE = 16;
export const OPENING_TILES = 2;
export const WINNING_TILE = 2048;

/** `index` counts the cells row by row. */
export function cellAt(index: number, size: number): Cell {
  return { row: Math.floor(index / size), col: index % size };
}

export function isSameCell(a: Cell, b: Cell | undefined): boolean {
  return a.row === b?.row && a.col === b.col;
}

export function emptyGrid(size: number): number[][] {
  return Array.from({ length: size }, () => Array.from({ length: size }, () => 0));
}

export function isTile(value: number): boolean {
  return Number.isFinite(value) && value >= 2 && 2 ** Math.round(Math.log2(value)) === value;
}

export function emptyCells(grid: Grid): Cell[] {
  const cells: Cell[] = [];
  grid.forEach((tiles, row) =>
    tiles.forEach((tile, col) => {
      if (tile === 0) cells.push({ row, col });
    }),
  );
  return cells;
}

export function withTile(grid: Grid, { row, col }: Cell, value: number): Grid {
  return grid.with(row, grid[row]!.with(col, value));
}

export function maxTile(grid: Grid): number {
  return Math.max(...grid.map((tiles) => Math.max(...tiles)));
}

export function tileSum(grid: Grid): number {
  return grid.flat().reduce((sum, tile) => sum + tile, 0);
}

/** True when there is no empty cell and no equal neighbours. O(n²), and simulates nothing. */
export function isGameOver(grid: Grid): boolean {
  return grid.every((tiles, row) =>
    tiles.every(
      (tile, col) => tile !== 0 && tile !== tiles[col + 1] && tile !== grid[row + 1]?.[col],
    ),
  );
}
