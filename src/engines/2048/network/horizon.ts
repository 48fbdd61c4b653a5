// The network plans only as far as the next 16384. This file maps every later stage onto that one.
import { maxRank, type Ranks } from '../rank-board.js';

/** The largest rank the network reads: 8192. */
const MAX_NETWORK_RANK = 13;

/**
 * A board that has just made 16384 is worth this share of the same board with 8192 in its place,
 * because the next climb is harder.
 */
export const STAGE_DISCOUNT = 0.7;

/**
 * The lowest bit of every cell that holds 16384, in half a packed board with nothing larger.
 * Subtracting it turns those tiles into 8192.
 */
export function beyondHorizon(half: number): number {
  return (half >>> 1) & (half >>> 2) & (half >>> 3) & 0x11111111;
}

/**
 * The board as the network sees it: every tile above the largest missing one is halved, until none
 * is over 8192. Equal tiles stay equal and unequal ones unequal, so the same tilts are legal.
 * Returns `ranks` itself if it is within the horizon, and undefined if no tile is missing.
 */
export function downgrade(ranks: Ranks): Ranks | undefined {
  let largest = maxRank(ranks);
  if (largest <= MAX_NETWORK_RANK) return ranks;
  const lowered = ranks.slice();
  for (; largest > MAX_NETWORK_RANK; largest--) {
    let missing = largest - 1;
    while (missing > 0 && lowered.includes(missing)) missing--;
    if (missing === 0) return undefined;
    for (let cell = 0; cell < lowered.length; cell++)
      if (lowered[cell]! > missing) lowered[cell]!--;
  }
  return lowered;
}
