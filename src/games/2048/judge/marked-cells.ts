// The cells that a 2048 fault concerns.
import type { Grid } from '../rules/grid.js';
import type { TiltReason } from './faults.js';

/** The cells to mark on the board before the tilt. A dead end has none: its cells are those after it. */
export function cellsToMark(reason: TiltReason | undefined): TiltReason['cells'] {
  return reason && reason.kind !== 'deadEnd' ? reason.cells : [];
}

/** The index of each cell, counted row by row. */
export function placesOf(cells: TiltReason['cells'], size: Grid['length']): number[] {
  return cells.map(({ row, col }) => row * size + col);
}
