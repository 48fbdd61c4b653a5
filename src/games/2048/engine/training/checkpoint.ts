// Everything that training needs to go on, as a file.
//
//   Content: | moves (64-bit float) | seconds (64-bit float) | index, weight, error sums | … |
import { fail, ok, type Result } from '../../../../core/result.js';
import { DROPPED, WEIGHT_COUNT } from '../network/kernel.js';
import type { Prediction } from '../network/reading.js';
import { formatOf, predictionOf } from '../network/weights-file.js';
import { seal, unseal, type FileKind } from '../../../../core/sealed-file.js';

const CHECKPOINT: FileKind = { magic: 'TSWC', format: 2, name: 'training checkpoint' };
const EFFORT_WORDS = 4;

/** Words in a touched entry: its index, its weight and its error sums. */
export const ENTRY_WORDS = 3;

export interface TrainingEffort {
  readonly moves: number;
  readonly seconds: number;
}

/** The training tables as pairs of words: a weight, then its error sums. */
export function trainingWordsIn(memory: WebAssembly.Memory): Int32Array {
  return new Int32Array(memory.buffer, 0, 2 * WEIGHT_COUNT);
}

/** The entries that training has touched and not dropped, in order. No learner may run meanwhile. */
export function touchedEntries(memory: WebAssembly.Memory): Int32Array {
  const tables = trainingWordsIn(memory);
  // Room for all of them costs nothing: the system backs only the pages that are written.
  const entries = new Int32Array(ENTRY_WORDS * WEIGHT_COUNT);
  let end = 0;
  for (let at = 0; at < tables.length; at += 2) {
    if ((tables[at]! | tables[at + 1]!) === 0 || tables[at + 1] === DROPPED) continue;
    entries[end++] = at >> 1;
    entries[end++] = tables[at]!;
    entries[end++] = tables[at + 1]!;
  }
  return entries.subarray(0, end);
}

export function writeCheckpoint(
  prediction: Prediction,
  entries: Int32Array,
  effort: TrainingEffort,
): Uint8Array {
  const content = new Int32Array(EFFORT_WORDS + entries.length);
  new Float64Array(content.buffer, 0, 2).set([effort.moves, effort.seconds]);
  content.set(entries, EFFORT_WORDS);
  return seal(CHECKPOINT, { format: formatOf(prediction), content });
}

export function readCheckpoint(
  bytes: Uint8Array,
  memory: WebAssembly.Memory,
): Result<{ prediction: Prediction; effort: TrainingEffort }> {
  const unsealed = unseal(CHECKPOINT, bytes);
  if (!unsealed.ok) return unsealed;
  const { format, content } = unsealed.value;
  if (content.length < EFFORT_WORDS) return fail('damaged', 'The training checkpoint is empty.');
  const tables = trainingWordsIn(memory);
  for (let at = EFFORT_WORDS; at < content.length; at += ENTRY_WORDS) {
    tables[2 * content[at]!] = content[at + 1]!;
    tables[2 * content[at]! + 1] = content[at + 2]!;
  }
  const [moves = 0, seconds = 0] = new Float64Array(content.slice(0, EFFORT_WORDS).buffer);
  return ok({ prediction: predictionOf(format), effort: { moves, seconds } });
}
