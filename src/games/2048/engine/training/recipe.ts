// The numbers by which each kind of network is trained, and how the learning rate falls over a run.
import type { Prediction } from '../network/reading.js';

export interface Recipe {
  /** Training weights are fixed-point numbers, with this many units to 1. */
  readonly units: number;
  /** How far the sum of a board's weights should move, at the full rate. */
  error(target: number, estimate: number): number;
  /** Errors enter the 16-bit coherence sums in steps of this size. */
  readonly errorStep: number;
  /** An episode stops `movesAfterGoal` moves after it makes this tile. */
  readonly goal: number;
  readonly movesAfterGoal: number;
  /** The chance that an episode plays on instead. */
  readonly chanceToPlayOn: number;
  /** A weights file rounds to whole steps of this size. */
  readonly step: number;
}

const RISK_GAIN = 1.2;
const LEAST_VARIANCE = 1e-4;
const LARGEST_SURPRISE = 8;

export const RECIPES: Record<Prediction, Recipe> = {
  points: {
    units: 256,
    error: (target, estimate) => target - estimate,
    errorStep: 256,
    goal: 16384,
    movesAfterGoal: 0,
    chanceToPlayOn: 0,
    step: 32,
  },
  risk: {
    units: 2 ** 24,
    // In standard deviations of a loss with that chance, so that safe boards learn too.
    error(target, estimate) {
      const surprise = (target - estimate) / Math.sqrt(LEAST_VARIANCE - estimate * (1 + estimate));
      return RISK_GAIN * Math.max(-LARGEST_SURPRISE, Math.min(LARGEST_SURPRISE, surprise));
    },
    errorStep: 1 / 400,
    goal: 32768,
    movesAfterGoal: 200,
    chanceToPlayOn: 0.02,
    step: 1 / 512,
  },
};

const FULL_RATE_SHARE = 0.5;
const FINAL_RATE = 0.02;

/** At the first checkpoint past this share, the weights that the file has no room for are dropped. */
export const PRUNING_SHARE = 0.75;

/** The rate when `share` of a run is done: 1 at first, then falling in a line to settle the weights. */
export function learningRate(share: number): number {
  return Math.max(FINAL_RATE, Math.min(1, (1 - share) / (1 - FULL_RATE_SHARE)));
}
