// Turns training tables into a weights file, dropping the least useful weights until it fits.
import { MAX_WEIGHTS_BYTES, writeWeights } from '../network/weights-file.js';
import { UNITS_PER_POINT } from './learner.js';
import { ENTRY_WORDS } from './checkpoint.js';

/** Weights are rounded to this many points. */
const STEP = 32;
const MAX_STEPS = 0x7fff;

/** The least importance that a weight needs to be kept. It doubles while the file is too large. */
const FIRST_THRESHOLD = 2 ** 10;

function* keptWeights(entries: Int32Array, threshold: number): Generator<[number, number]> {
  for (let at = 0; at < entries.length; at += ENTRY_WORDS) {
    const steps = Math.round(entries[at + 1]! / (STEP * UNITS_PER_POINT));
    // Dropping a weight costs its square each time it is read; its error sum stands in for a count.
    const importance = steps * steps * (entries[at + 2]! >>> 16);
    if (importance >= threshold)
      yield [entries[at]!, Math.max(-MAX_STEPS, Math.min(MAX_STEPS, steps))];
  }
}

/** A weights file of at most `maxBytes`, from the result of `touchedEntries`. */
export function exportWeights(entries: Int32Array, maxBytes = MAX_WEIGHTS_BYTES): Uint8Array {
  for (let threshold = FIRST_THRESHOLD; ; threshold *= 2) {
    const file = writeWeights(STEP, keptWeights(entries, threshold));
    if (file.length <= maxBytes) return file;
  }
}
