// Why a tilt was worse than the best, from comparing the grids that the two leave.
import { emptyCells, isGameOver, maxTile, withTile, type Grid } from '../../../games/2048/grid.js';
import { CHANCE_OF_FOUR } from '../../../games/2048/spawn.js';
import { tilt, traceTilt, type Direction } from '../../../games/2048/tilt.js';

export interface TiltReason {
  readonly kind:
    | 'riskedEnd'
    | 'leftCorner'
    | 'missedCorner'
    | 'missedMerge'
    | 'missedPair'
    | 'crowded'
    | 'trapped';
  /** The chance, the tile, or the number of cells or tiles that it is about. */
  readonly value: number;
}

/** Smaller tiles are easily made again, so where they go explains nothing. */
const LEAST_NOTABLE_TILE = 16;

/** The chance that the spawn on a tilted grid ends the game. */
function riskOfEnd(grid: Grid): number {
  const [cell, another] = emptyCells(grid);
  if (!cell || another) return 0;
  const ends = (value: number): number => Number(isGameOver(withTile(grid, cell, value)));
  return (1 - CHANCE_OF_FOUR) * ends(2) + CHANCE_OF_FOUR * ends(4);
}

function isCornered(grid: Grid): boolean {
  const largest = maxTile(grid);
  return [grid[0]!, grid.at(-1)!].some((row) => row[0] === largest || row.at(-1) === largest);
}

function largestMerge(grid: Grid, direction: Direction): number {
  const { events } = traceTilt(grid, direction);
  return Math.max(0, ...events.map((event) => (event.type === 'merged' ? event.value : 0)));
}

function pairedTiles(grid: Grid): number[] {
  return grid.flatMap((tiles, row) =>
    tiles.filter((tile, col) => tile && (tile === tiles[col + 1] || tile === grid[row + 1]?.[col])),
  );
}

/** The tiles with a larger one on both sides, in their row or their column. */
function trappedTiles(grid: Grid): number {
  const isBetween = (tile: number, a = 0, b = 0): boolean => tile > 0 && a > tile && b > tile;
  return grid.flatMap((tiles, row) =>
    tiles.filter(
      (tile, col) =>
        isBetween(tile, tiles[col - 1], tiles[col + 1]) ||
        isBetween(tile, grid[row - 1]?.[col], grid[row + 1]?.[col]),
    ),
  ).length;
}

/** The plainest difference between the two tilts, the gravest first. */
export function reasonFor(grid: Grid, played: Direction, best: Direction): TiltReason | undefined {
  const [mine, better] = [tilt(grid, played).grid, tilt(grid, best).grid];
  const risk = riskOfEnd(mine);
  if (risk > riskOfEnd(better)) return { kind: 'riskedEnd', value: risk };
  const largest = maxTile(grid);
  if (largest >= LEAST_NOTABLE_TILE && isCornered(better) && !isCornered(mine))
    return isCornered(grid)
      ? { kind: 'leftCorner', value: largest }
      : { kind: 'missedCorner', value: maxTile(better) };
  const [made, missed] = [largestMerge(grid, played), largestMerge(grid, best)];
  if (missed >= LEAST_NOTABLE_TILE && missed > made) return { kind: 'missedMerge', value: missed };
  const pair = Math.max(0, ...pairedTiles(better));
  if (pair >= LEAST_NOTABLE_TILE && pair >= made && pair > Math.max(0, ...pairedTiles(mine)))
    return { kind: 'missedPair', value: pair };
  const room = emptyCells(mine).length;
  if (room <= grid.length && room < emptyCells(better).length)
    return { kind: 'crowded', value: room };
  const trapped = trappedTiles(mine);
  return trapped > trappedTiles(better) ? { kind: 'trapped', value: trapped } : undefined;
}
