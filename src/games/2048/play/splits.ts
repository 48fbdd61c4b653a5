// The time at which a 2048 game reached each new largest tile.
import { maxTile, type Grid } from '../rules/grid.js';

export interface Split {
  readonly tile: number;
  readonly playedMs: number;
}

/** Smaller tiles appear by themselves. */
const FIRST_SPLIT = 8;

/** The splits once the grid has changed. An undo takes one back, and a redo sets it anew. */
export function splitsAfter(
  splits: readonly Split[],
  [before, after]: readonly [Grid, Grid],
  playedMs: number | undefined,
): readonly Split[] {
  const tile = maxTile(after);
  const isNew = playedMs !== undefined && tile >= FIRST_SPLIT && tile > maxTile(before);
  return isNew ? [...splits, { tile, playedMs }] : splits.filter((split) => split.tile <= tile);
}
