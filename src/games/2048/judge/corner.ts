// Whether the largest tile is in a corner, and the tilts that take it out needlessly.
import type { Advice } from '../engine/service.js';
import { maxTile, type Grid } from '../rules/grid.js';
import { DIRECTIONS, tilt, type Direction } from '../rules/tilt.js';

/** A smaller tile is easily made again, so where it goes explains nothing. */
export const LEAST_CORNER_TILE = 32;

/** A tilt that took the largest tile out of its corner when it need not have. */
export interface CornerLapse {
  readonly tile: number;
  /** A tilt that keeps it there, and that the engine prefers. */
  readonly keeping: Direction;
}

export function isCornered(grid: Grid): boolean {
  const largest = maxTile(grid);
  return [grid[0]!, grid.at(-1)!].some((row) => row[0] === largest || row.at(-1) === largest);
}

export function cornerLapseIn(
  grid: Grid,
  played: Direction,
  moves: Advice['moves'],
): CornerLapse | undefined {
  const [tile, after] = [maxTile(grid), tilt(grid, played).grid];
  if (tile < LEAST_CORNER_TILE || !isCornered(grid) || isCornered(after) || maxTile(after) > tile)
    return undefined;
  const keeping = DIRECTIONS.filter((way) => (moves[way] ?? 0) > moves[played]!)
    .sort((a, b) => moves[b]! - moves[a]!)
    .find((way) => isCornered(tilt(grid, way).grid));
  return keeping && { tile, keeping };
}
