// Fits the 3×3 risk curves: one from points for each stage of a game, and one that adds the layout.
import { downgrade } from '../../src/games/2048/engine/network/downgrade.js';
import {
  logOddsFrom,
  pointsTerms,
  smallLayoutTerms,
  stageOf,
  type Curve,
} from '../../src/games/2048/engine/outlook/risk-curves.js';
import { fitCurve } from '../calibrate/curve.js';
import { deadEndAfter, type Position } from '../calibrate/positions.js';

/** A position, the points that the search gave it, and the share of play-outs lost. */
export interface PlayedOut extends Position {
  readonly points: number;
  readonly risk: number;
}

/** Each stage's curve is fitted to the positions of the nearest stages, at least this many. */
const POSITIONS_PER_CURVE = 400;

/** Added to every stage, so that its curve reaches a risk of 1 even if no play-out there was lost. */
const NO_POINTS_LEFT = { terms: pointsTerms(0, 0), deadEnd: 0, risk: 1 };

export function fitSmallCurves(tilts: readonly PlayedOut[]): { curves: Curve[]; layout: Curve } {
  const samples = tilts
    .map(({ ranks, way, points, risk }) => {
      const deadEnd = deadEndAfter({ ranks, way });
      const read = downgrade(ranks, 'small')!;
      const layout = smallLayoutTerms(ranks, read);
      return { stage: stageOf(read), terms: pointsTerms(points, deadEnd), layout, deadEnd, risk };
    })
    .filter(({ deadEnd }) => deadEnd < 1);
  const last = samples.reduce((latest, { stage }) => Math.max(latest, stage), 0);
  const curves = Array.from({ length: last + 1 }, (_, stage) => {
    for (let reach = 0; ; reach++) {
      const near = samples.filter((sample) => Math.abs(sample.stage - stage) <= reach);
      if (near.length >= POSITIONS_PER_CURVE) return fitCurve([...near, NO_POINTS_LEFT]);
    }
  });
  const corrected = samples.map(({ stage, terms, layout, deadEnd, risk }) => ({
    terms: [logOddsFrom(curves[stage]!, terms), ...layout],
    deadEnd,
    risk,
  }));
  return { curves, layout: fitCurve(corrected) };
}
