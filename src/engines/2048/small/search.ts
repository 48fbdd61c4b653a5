// The 3×3 search, which trusts the table of perfect play over its own estimates.
import { BLOCKED } from '../packed-board.js';
import { tiltRanks } from '../rank-board.js';
import { createPlainSearch } from '../search/plain-search.js';
import type { Search } from '../search/search.js';
import { estimatedValue, exactValue, type SmallNetwork } from './value.js';

/** A tilt in the table is nearly always the best. An estimate must be this many times it to win. */
const DOUBT = 1.3;

export function createSmallSearch(small: SmallNetwork): Search {
  const search = createPlainSearch(
    (tilted) => estimatedValue(small, tilted),
    (tilted) => exactValue(small, tilted),
  );
  const tilted = new Uint16Array(9);
  return (ranks, depth, shouldStop) => {
    const values = search(ranks, depth, shouldStop);
    const bestExact = Math.max(
      ...values.filter(
        (_, way) =>
          tiltRanks(ranks, way, tilted) !== BLOCKED && exactValue(small, tilted) !== undefined,
      ),
    );
    return values.map((value) =>
      value > bestExact && value < DOUBT * bestExact ? bestExact - 1 : value,
    );
  };
}
