// Turns a search's value into a chance of losing soon, by logistic curves fitted to play-outs.
import { tileSum, type Ranks } from '../rank-board.js';

/** Three numbers that describe a value. The log-odds of losing are their sum, weighted by a `Curve`. */
export type Terms = readonly [number, number, number];
export type Curve = readonly [number, number, number];

export function riskFrom(curve: Curve, terms: Terms): number {
  const logOdds = curve[0] * terms[0] + curve[1] * terms[1] + curve[2] * terms[2];
  return 1 / (1 + Math.exp(-logOdds));
}

/** Keeps the logarithms finite. */
const TINY = 1e-9;

/** For a network of risk. */
export function dangerTerms(danger: number): Terms {
  return [1, Math.log(danger + TINY), Math.log(1 - danger + TINY)];
}

/** For the 3×3 network, where the same points mean a different risk at each stage of a game. */
export function pointsTerms(points: number): Terms {
  return [1, points / 1000, Math.log(points + TINY)];
}

const SUM_PER_STAGE = 16;

export function stageOf(ranks: Ranks): number {
  return Math.floor(tileSum(ranks) / SUM_PER_STAGE);
}

/** From a 4×4 tilt's danger to its risk, by how it leaves the big tiles. `npm run tool -- calibrate` prints them. */
export const DANGER_CURVES: Record<'order' | 'disorder', Curve> = {
  order: [0.524, 1.71, -0.878],
  disorder: [0.214, 1.81, -1.21],
};
