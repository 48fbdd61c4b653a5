// Fits a curve from a value's terms to measured risks, by logistic regression.
import {
  riskFrom,
  type Curve,
  type RiskFeatures,
} from '../../src/games/2048/engine/outlook/risk-curves.js';

export interface Sample {
  readonly terms: RiskFeatures;
  /** The exact chance of being stuck within a few moves. */
  readonly deadEnd: number;
  readonly risk: number;
}

const ROUNDS = 60;

/** A slight pull towards 0 keeps the curve finite where no play-out, or every one, is lost. */
const RIDGE = 0.01;

/** Shortens each of Newton's steps, which can otherwise overshoot. */
const DAMPING = 0.5;

/** Solves linear equations, each a row that ends in its right-hand side. No pivot here is 0. */
function solveLinear(rows: number[][]): number[] {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const times = row[at]! / pivot[at]!;
      for (const column of row.keys()) row[column]! -= times * pivot[column]!;
    }
  }
  return rows.map((row, at) => row.at(-1)! / row[at]!);
}

export function fitCurve(samples: readonly Sample[]): Curve {
  let curve = samples[0]!.terms.map(() => 0);
  const { length } = curve;
  for (let round = 0; round < ROUNDS; round++) {
    const rows = curve.map((weight, i) => [
      ...curve.map((_, j): number => (i === j ? RIDGE : 0)),
      -RIDGE * weight,
    ]);
    for (const { terms, deadEnd, risk } of samples) {
      const stated = riskFrom(curve, terms, deadEnd);
      const slope = (1 - stated) * riskFrom(curve, terms, 0);
      rows.forEach((row, i) => {
        row[length]! += (risk - stated) * terms[i]!;
        for (let j = 0; j < length; j++) row[j]! += slope * terms[i]! * terms[j]!;
      });
    }
    const steps = solveLinear(rows);
    curve = curve.map((weight, i) => weight + DAMPING * steps[i]!);
  }
  return curve;
}

/** As source code, to three digits. */
export const formatFigures = (figures: readonly number[]): string =>
  `[${figures.map((figure) => Number(figure.toPrecision(3))).join(', ')}]`;
