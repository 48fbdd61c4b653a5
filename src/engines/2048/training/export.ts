// Turns training tables into a weights file, dropping the least useful weights until it fits.
import { MAX_WEIGHTS_BYTES, writeWeights } from '../network/weights-file.js';
import { trainingEntries } from './checkpoint.js';
import { UNITS_PER_POINT } from './learner.js';

/** Weights are rounded to this many points. */
const STEP = 32;
const MAX_STEPS = 0x7fff;

/** The least importance that a weight needs to be kept, and how it grows while the file is too large. */
const FIRST_THRESHOLD = 2 ** 10;
const THRESHOLD_GROWTH = 2;

/** A weights file of at most `maxBytes`. */
export function exportWeights(
  memory: WebAssembly.Memory,
  maxBytes = MAX_WEIGHTS_BYTES,
): Uint8Array {
  const entries = trainingEntries(memory);
  for (let threshold = FIRST_THRESHOLD; ; threshold *= THRESHOLD_GROWTH) {
    const file = writeWeights(STEP, (index) => {
      const weight = entries[2 * index]!;
      if (weight === 0) return 0;
      const steps = Math.round(weight / (STEP * UNITS_PER_POINT));
      // Dropping a weight costs its square each time it is read; its error sum stands in for a count.
      const importance = steps * steps * (entries[2 * index + 1]! >>> 16);
      return importance < threshold ? 0 : Math.max(-MAX_STEPS, Math.min(MAX_STEPS, steps));
    });
    if (file.length <= maxBytes) return file;
  }
}
