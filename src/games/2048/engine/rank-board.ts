// A board of any size as one row-major array of ranks: 0 is empty, r is the tile 2^r.
import type { Grid } from '../rules/grid.js';
import { BLOCKED } from './packed-board.js';

export type Ranks = Uint16Array;

/** The tile of each rank. It levels off far beyond any game, so that sums of tiles stay finite. */
export const TILE_OF_RANK = Float64Array.from({ length: 1100 }, (_, rank) =>
  rank === 0 ? 0 : 2 ** Math.min(rank, 900),
);

export function ranksOf(grid: Grid): Ranks {
  return Uint16Array.from(grid.flat(), (tile) => (tile === 0 ? 0 : Math.round(Math.log2(tile))));
}

export function gridOfRanks(ranks: Ranks): Grid {
  const size = rankBoardSize(ranks);
  return Array.from({ length: size }, (_, row) =>
    Array.from(ranks.subarray(row * size, (row + 1) * size), (rank) => TILE_OF_RANK[rank]!),
  );
}

/** The number of rows. */
export function rankBoardSize(ranks: Ranks): number {
  return Math.sqrt(ranks.length) | 0;
}

export function maxRank(ranks: Ranks): number {
  let largest = 0;
  for (let cell = 0; cell < ranks.length; cell++) largest = Math.max(largest, ranks[cell]!);
  return largest;
}

export function rankBoardSum(ranks: Ranks): number {
  let sum = 0;
  for (let cell = 0; cell < ranks.length; cell++) sum += TILE_OF_RANK[ranks[cell]!]!;
  return sum;
}

export function emptyIndices(ranks: Ranks): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < ranks.length; cell++) if (ranks[cell] === 0) cells.push(cell);
  return cells;
}

/** Writes `from` tilted by `TILT_ORDER[way]` to `to`. Returns the points gained, or `BLOCKED`. */
export function tiltRanks(from: Ranks, way: number, to: Ranks): number {
  const size = rankBoardSize(from);
  const along = way < 2 ? 1 : size;
  const across = way < 2 ? size : 1;
  const isReversed = (way & 1) === 1;
  const step = isReversed ? -along : along;
  let points = 0;
  let moved = false;
  for (let line = 0; line < size; line++) {
    const wall = line * across + (isReversed ? (size - 1) * along : 0);
    let free = wall;
    let mergeable = 0;
    for (let i = 0, cell = wall; i < size; i++, cell += step) {
      const rank = from[cell]!;
      to[cell] = 0;
      if (rank === 0) continue;
      if (rank === mergeable) {
        to[free - step] = rank + 1;
        points += TILE_OF_RANK[rank + 1]!;
        mergeable = 0;
        moved = true;
      } else {
        to[free] = rank;
        moved ||= free !== cell;
        free += step;
        mergeable = rank;
      }
    }
  }
  return moved ? points : BLOCKED;
}
