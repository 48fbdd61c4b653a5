// How the learning rate falls over a training run, and when the network is pruned.

const FULL_RATE_SHARE = 0.5;
const FINAL_RATE = 0.02;

/** At the first checkpoint past this share, the weights that the file has no room for are dropped. */
export const PRUNING_SHARE = 0.75;

/** The rate when `share` of a run is done: 1 at first, then falling in a line to settle the weights. */
export function learningRate(share: number): number {
  return Math.max(FINAL_RATE, Math.min(1, (1 - share) / (1 - FULL_RATE_SHARE)));
}
