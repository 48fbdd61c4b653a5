// The 4×4 expert, on a network of risk or on one of points.
import { downgrade } from '../network/downgrade.js';
import { createKernel, scratchAddress } from '../network/kernel.js';
import { DISCOUNT, STAGE_DISCOUNT, VALUATIONS } from '../network/valuation.js';
import type { Network } from '../network/weights-file.js';
import { dangerTerms, riskFrom } from '../outlook/calibration.js';
import { DANGER_CURVES } from '../outlook/fitted.js';
import { pointsAhead } from '../outlook/points-ahead.js';
import { packHalf } from '../packed-board.js';
import { tiltRanks, type Ranks } from '../rank-board.js';
import { createNetworkSearch } from '../search/network-search.js';
import { bestWay } from '../search/search.js';
import { inPoints, type Expert } from './expert.js';

/** The expert on a network of risk, with what its calibration needs to know. */
export interface RiskExpert extends Expert {
  /** Whether a tilt leaves the big tiles in disorder, which adds to its danger but not to its risk. */
  leavesDisorder(ranks: Ranks, way: number): boolean;
}

/** From 0 to 1, where 1 is a tilt that every spawn ends. */
export const dangerOf = (value: number): number => Math.min(1, -value / DISCOUNT);

export function createRiskExpert(network: Network, thread: number): RiskExpert {
  const kernel = createKernel('play', network);
  const scratch = scratchAddress('play', thread);
  const { lost, leastRival } = VALUATIONS.risk;
  const tilted = new Uint16Array(16);

  function leavesDisorder(ranks: Ranks, way: number): boolean {
    tiltRanks(downgrade(ranks, 'risk')!, way, tilted);
    return kernel.select(packHalf(tilted, 0), packHalf(tilted, 8), scratch) !== 0;
  }

  return {
    source: 'network',
    read: (ranks) => downgrade(ranks, 'risk'),
    search: createNetworkSearch(network, kernel, scratch),
    // Thought is wasted on a board that is safe, and on one that is hopeless.
    urgency: (best) => -best * (1 + best),
    peril: dangerOf,
    leastRival,
    lost,
    pointsPerValue: pointsAhead,
    leavesDisorder,
    outlook(ranks, values) {
      const dangers = values.map(dangerOf);
      const estimates = dangers.map((danger, way) =>
        riskFrom(
          DANGER_CURVES[leavesDisorder(ranks, way) ? 'disorder' : 'order'],
          dangerTerms(danger),
        ),
      );
      const risks = estimates.map((risk) => Math.max(risk, estimates[bestWay(values)]!));
      const stake = pointsAhead(ranks);
      return {
        risks,
        points: risks.map((risk, way) => stake * (1 - Math.max(risk, dangers[way]!))),
      };
    },
  };
}

/** It has no risk to tell. */
export function createPointsExpert(network: Network, thread: number): Expert {
  const kernel = createKernel('play', network);
  return inPoints({
    source: 'network',
    read: (ranks) => downgrade(ranks, 'points'),
    search: createNetworkSearch(network, kernel, scratchAddress('play', thread)),
    pointsPerValue: (ranks) => (downgrade(ranks, 'points') === ranks ? 1 : STAGE_DISCOUNT),
  });
}
