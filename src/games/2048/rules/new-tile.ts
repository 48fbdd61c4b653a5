// A new tile, and how records and lines spell one: `2d1` is a 2 in column d of row 1.
import type { Cell, Grid } from './grid.js';

export interface NewTile {
  readonly at: Cell;
  readonly value: number;
}

const COLUMNS = 'abcdefghijklmnop';

export function formatNewTile({ at, value }: NewTile): string {
  return `${value}${COLUMNS[at.col]}${at.row + 1}`;
}

export function parseNewTile(text: string): NewTile | undefined {
  const [, value, column, row] = /^([24])([a-p])([1-9]\d?)$/.exec(text) ?? [];
  if (!value) return undefined;
  return { at: { row: Number(row) - 1, col: COLUMNS.indexOf(column!) }, value: Number(value) };
}

/** Why a tile cannot appear on a grid, if it cannot. */
export function obstacleTo({ at }: NewTile, grid: Grid): string | undefined {
  const tile = grid[at.row]?.[at.col];
  if (tile === 0) return undefined;
  const place = `row ${at.row + 1}, column ${at.col + 1}`;
  return `Its new tile is in ${place}, which ${tile ? 'is not empty' : 'is off the board'}.`;
}
