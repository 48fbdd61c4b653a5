// The expert for any board, by rule of thumb.
import { risksByPlayOuts } from '../outlook/play-outs.js';
import { sizeOf } from '../rank-board.js';
import { prospects } from '../search/heuristic.js';
import { createPlainSearch } from '../search/plain-search.js';
import { hasNetwork } from '../service.js';
import { inPoints, type Expert } from './expert.js';

/** Where it only stands in for a network, it states no risk: the network would do far better. */
export function createHeuristicExpert(): Expert {
  const search = createPlainSearch(prospects);
  const playOutSearch = createPlainSearch(prospects);
  return inPoints({ source: 'heuristic', read: (ranks) => ranks, search }, (ranks) =>
    hasNetwork(sizeOf(ranks)) ? undefined : risksByPlayOuts(ranks, playOutSearch),
  );
}
