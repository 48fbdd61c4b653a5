// The points to come on a 3×3 board: exact where perfect play often goes, and elsewhere estimated.
import { logistic } from '../network/logistic.js';
import type { Sparse } from '../network/sparse.js';
import type { Curve } from '../outlook/calibration.js';
import { tileSum, type Ranks } from '../rank-board.js';
import { keyOfBoard } from './board-key.js';
import { SMALL_FEATURES, weightIndex } from './tuples.js';

export interface SmallNetwork {
  readonly exact: Sparse;
  /** The most points to come on any board whose tiles sum to twice the index. */
  readonly ceilings: Int32Array;
  /** An estimate is a share of the ceiling. The weights sum to its log-odds. */
  readonly weights: Int16Array;
  /** From points to risk, for each stage of a game. */
  readonly curves: readonly Curve[];
}

/** What 1 stands for: points in an exact value, and log-odds in a weight. */
export const EXACT_STEP = 2;
export const WEIGHT_STEP = 1 / 64;

/** Taken off an estimate's log-odds, because a search picks the estimates that err on the high side. */
const CAUTION = 0.2;

function placeOf(keys: Int32Array, key: number): number {
  let low = 0;
  for (let high = keys.length; low < high;) {
    const middle = (low + high) >> 1;
    if (keys[middle]! < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The exact value of a board just after a tilt, if the table has it. */
export function exactValue({ exact }: SmallNetwork, tilted: Ranks): number | undefined {
  const key = keyOfBoard(tilted);
  const place = placeOf(exact.indices, key);
  return exact.indices[place] === key ? EXACT_STEP * exact.values[place]! : undefined;
}

export function estimatedValue({ ceilings, weights }: SmallNetwork, tilted: Ranks): number {
  let sum = 0;
  for (let feature = 0; feature < SMALL_FEATURES; feature++) {
    sum += weights[weightIndex(tilted, feature)]!;
  }
  return (ceilings[tileSum(tilted) / 2] ?? 0) * logistic(WEIGHT_STEP * sum - CAUTION);
}
