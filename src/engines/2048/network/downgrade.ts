// Brings a board with tiles too large for a network within its reach.
import { maxRank, tileSum, type Ranks } from '../rank-board.js';
import { MAX_DEPTH } from '../search/search.js';
import type { Prediction } from './reading.js';

const RANK_OF_8192 = 13;

const IS_IN_REACH: Record<Prediction, (ranks: Ranks) => boolean> = {
  points: (ranks) => maxRank(ranks) <= RANK_OF_8192,
  // A packed board has no room for 65536, so no search may be able to make one.
  risk: (ranks) => tileSum(ranks) + 4 * MAX_DEPTH < 65536,
};

/**
 * The board as the network sees it: every tile above the largest missing one is halved, until the
 * board is in reach. Equal tiles stay equal and unequal ones unequal, so the same tilts are legal.
 * Returns `ranks` itself if it is in reach, and undefined if no tile is missing.
 */
export function downgrade(ranks: Ranks, prediction: Prediction): Ranks | undefined {
  let lowered = ranks;
  while (!IS_IN_REACH[prediction](lowered)) {
    let missing = maxRank(lowered) - 1;
    while (missing > 0 && lowered.includes(missing)) missing--;
    if (missing === 0) return undefined;
    lowered = lowered.map((rank) => (rank > missing ? rank - 1 : rank));
  }
  return lowered;
}
