// The 3×3 expert, on its own network of points.
import { pointsTerms, riskFrom, stageOf } from '../outlook/calibration.js';
import { tileSum } from '../rank-board.js';
import { bestWay, MAX_DEPTH } from '../search/search.js';
import { MAX_SMALL_RANK } from '../small/board-key.js';
import { createSmallSearch } from '../small/search.js';
import type { SmallNetwork } from '../small/value.js';
import { inPoints, type Expert } from './expert.js';

export function createSmallExpert(small: SmallNetwork): Expert {
  const { curves } = small;
  return inPoints(
    {
      source: 'network',
      // No search may be able to make a tile too large for a key.
      read: (ranks) => (tileSum(ranks) + 4 * MAX_DEPTH < 2 << MAX_SMALL_RANK ? ranks : undefined),
      search: createSmallSearch(small),
    },
    (ranks, values) => {
      const curve = curves[Math.min(curves.length - 1, stageOf(ranks))]!;
      const estimates = values.map((points) => riskFrom(curve, pointsTerms(Math.max(0, points))));
      return estimates.map((risk) => Math.max(risk, estimates[bestWay(values)]!));
    },
  );
}
