// What the two expectimax searches have in common.
import type { Ranks } from '../rank-board.js';

export const MAX_DEPTH = 8;

export const ILLEGAL = -Infinity;

/** Asked before each large part of a search; true abandons it. */
export type StopCheck = () => boolean;

export const NEVER_STOP: StopCheck = () => false;

/**
 * The value of each tilt, in `TILT_ORDER`, looking `depth` of the player's moves ahead. The array is
 * reused by the next call. If `shouldStop` ever said yes, it must go on saying so, and the values
 * mean nothing. A search may give `ILLEGAL` for the tilts whose bits are set in `skipped`.
 */
export type Search = (
  ranks: Ranks,
  depth: number,
  shouldStop: StopCheck,
  skipped?: number,
) => Float64Array;

/** The index of the best legal tilt, or -1 if there is none. */
export function bestWay(values: Float64Array): number {
  let best = -1;
  for (let way = 0; way < values.length; way++) {
    if (values[way]! > (best < 0 ? ILLEGAL : values[best]!)) best = way;
  }
  return best;
}
