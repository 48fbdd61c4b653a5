// The rules of 2048 for programs: the game's own functions, behind a check of their arguments.
import { fail, type Result } from '../core/result.js';
import * as grids from '../games/2048/grid.js';
import * as notation from '../games/2048/notation.js';
import * as tilts from '../games/2048/tilt.js';
import { problemWithGrid, problemWithText, refuse } from './checks.js';

/**
 * Slides and merges every tile toward one wall. Returns a new grid, and spawns nothing.
 * Throws a RangeError for a bad grid or direction.
 */
export function tilt(grid: grids.Grid, direction: tilts.Direction): tilts.Tilted {
  refuse(problemWithGrid(grid));
  return tilts.tilt(grid, direction);
}

/** True when no tilt can change the grid. Throws a RangeError for a bad grid. */
export function isGameOver(grid: grids.Grid): boolean {
  refuse(problemWithGrid(grid));
  return grids.isGameOver(grid);
}

/** Reads a board file. A failure names the line and the cause. */
export function parseGrid(text: string): Result<grids.Grid> {
  const problem = problemWithText(text);
  return problem ? fail('not-text', problem) : notation.parseGrid(text);
}
