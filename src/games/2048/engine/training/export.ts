// Fits training tables into a weights file, by dropping the least useful weights.
import { DROPPED, type WeightMemory } from '../network/kernel.js';
import type { Prediction } from '../network/reading.js';
import type { Sparse } from '../network/sparse.js';
import { MAX_WEIGHTS_BYTES, writeWeights } from '../network/weights-file.js';
import { ENTRY_WORDS, trainingWordsIn, touchedEntries } from './checkpoint.js';
import { RECIPES } from './recipe.js';

const MAX_STEPS = 0x7fff;

/** The threshold of use for keeping a weight is found by bisection, between 2^0 and 2 to this power. */
const LARGEST_USE_BITS = 32;
const HALVINGS = 9;

/** The weights, in whole steps, whose use is at least `leastUse`. */
function weightsInUse(prediction: Prediction, entries: Int32Array, leastUse: number): Sparse {
  const stepsPerUnit = 1 / (RECIPES[prediction].step * RECIPES[prediction].units);
  const indices = new Int32Array(entries.length / ENTRY_WORDS);
  const values = new Int16Array(indices.length);
  let count = 0;
  for (let at = 0; at < entries.length; at += ENTRY_WORDS) {
    const steps = Math.round(entries[at + 1]! * stepsPerUnit);
    // Dropping a weight costs its square each time it is read; its error sum stands in for a count.
    if (steps * steps * (entries[at + 2]! >>> 16) < leastUse) continue;
    indices[count] = entries[at]!;
    values[count++] = Math.max(-MAX_STEPS, Math.min(MAX_STEPS, steps));
  }
  return { indices: indices.subarray(0, count), values: values.subarray(0, count) };
}

function fit(
  prediction: Prediction,
  entries: Int32Array,
  maxBytes: number,
): { weights: Sparse; file: Uint8Array; bits: number } {
  const attempt = (bits: number): ReturnType<typeof fit> => {
    const weights = weightsInUse(prediction, entries, 2 ** bits);
    return { weights, file: writeWeights(prediction, RECIPES[prediction].step, weights), bits };
  };
  const whole = attempt(0);
  if (whole.file.length <= maxBytes) return whole;
  let fitting = attempt(LARGEST_USE_BITS);
  for (let halving = 1; halving <= HALVINGS; halving++) {
    const larger = attempt(fitting.bits - LARGEST_USE_BITS / 2 ** halving);
    if (larger.file.length <= maxBytes) fitting = larger;
  }
  return fitting;
}

/** A weights file of at most `maxBytes`, from the result of `touchedEntries`. */
export function exportWeights(
  prediction: Prediction,
  entries: Int32Array,
  maxBytes = MAX_WEIGHTS_BYTES,
): Uint8Array {
  return fit(prediction, entries, maxBytes).file;
}

/**
 * If the weights would not all fit, holds at 0 those that would be left out, so that further
 * training teaches the rest to do without them. No learner may run meanwhile.
 */
export function prune({ memory, prediction }: WeightMemory, maxBytes = MAX_WEIGHTS_BYTES): void {
  const { weights, bits } = fit(prediction, touchedEntries(memory), maxBytes);
  if (bits === 0) return;
  const tables = trainingWordsIn(memory);
  for (let at = 0, kept = 0; at < tables.length; at += 2) {
    if (weights.indices[kept] === at >> 1) kept++;
    else {
      tables[at] = 0;
      tables[at + 1] = DROPPED;
    }
  }
}
