// Fits a curve from a value's terms to measured risks, by logistic regression.
import { riskFrom, type Curve, type Terms } from '../../src/engines/2048/outlook/risk-curves.js';

export interface Sample {
  readonly terms: Terms;
  readonly risk: number;
}

const ROUNDS = 60;

/** A slight pull towards 0 keeps the curve finite where no play-out, or every one, is lost. */
const RIDGE = 0.01;

/** Shortens each of Newton's steps, which can otherwise overshoot. */
const DAMPING = 0.5;

const THREE = [0, 1, 2];

function determinant([a, b, c]: number[][]): number {
  const minor = (i: number, j: number): number => b![i]! * c![j]! - b![j]! * c![i]!;
  return a![0]! * minor(1, 2) - a![1]! * minor(0, 2) + a![2]! * minor(0, 1);
}

export function fitCurve(samples: readonly Sample[]): Curve {
  let curve: Curve = [0, 0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const slope = curve.map((weight) => -RIDGE * weight);
    const bend = THREE.map((i) => THREE.map((j): number => (i === j ? RIDGE : 0)));
    for (const { terms, risk } of samples) {
      const stated = riskFrom(curve, terms);
      for (const i of THREE) {
        slope[i]! += (risk - stated) * terms[i]!;
        for (const j of THREE) bend[i]![j]! += stated * (1 - stated) * terms[i]! * terms[j]!;
      }
    }
    const stepped = (i: number): number =>
      curve[i]! + (DAMPING * determinant(bend.with(i, slope))) / determinant(bend);
    curve = [stepped(0), stepped(1), stepped(2)];
  }
  return curve;
}
