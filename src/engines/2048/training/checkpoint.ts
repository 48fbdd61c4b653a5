// Everything that training needs to go on, as a file.
//
//   Content: | moves (64-bit float) | seconds (64-bit float) | index, weight, error sums | … |
import { fail, ok, type Result } from '../../../core/result.js';
import { WEIGHT_COUNT } from '../network/kernel.js';
import { seal, unseal, type FileKind } from '../sealed-file.js';

const CHECKPOINT: FileKind = { magic: 'TSWC', format: 1, name: 'training checkpoint' };
const EFFORT_WORDS = 4;
const ENTRY_WORDS = 3;

/** How much training a set of tables has had, over all runs. */
export interface Effort {
  readonly moves: number;
  readonly seconds: number;
}

/** The training tables as pairs of words: a weight, then its error sums. */
export function trainingEntries(memory: WebAssembly.Memory): Int32Array {
  return new Int32Array(memory.buffer, 0, 2 * WEIGHT_COUNT);
}

/** The entries that training has touched. No learner may run meanwhile. */
export function writeCheckpoint(memory: WebAssembly.Memory, effort: Effort): Uint8Array {
  const entries = trainingEntries(memory);
  let count = 0;
  for (let at = 0; at < entries.length; at += 2) if (entries[at]! | entries[at + 1]!) count++;
  const content = new Int32Array(EFFORT_WORDS + ENTRY_WORDS * count);
  new Float64Array(content.buffer, 0, 2).set([effort.moves, effort.seconds]);
  let end = EFFORT_WORDS;
  for (let at = 0; at < entries.length; at += 2) {
    if ((entries[at]! | entries[at + 1]!) === 0) continue;
    content[end++] = at >> 1;
    content[end++] = entries[at]!;
    content[end++] = entries[at + 1]!;
  }
  return seal(CHECKPOINT, content);
}

/** Fills empty training tables from a checkpoint. */
export function readCheckpoint(bytes: Uint8Array, memory: WebAssembly.Memory): Result<Effort> {
  const unsealed = unseal(CHECKPOINT, bytes);
  if (!unsealed.ok) return unsealed;
  const content = unsealed.value;
  if (content.length < EFFORT_WORDS) return fail('damaged', 'The training checkpoint is empty.');
  const entries = trainingEntries(memory);
  for (let at = EFFORT_WORDS; at < content.length; at += ENTRY_WORDS) {
    entries[2 * content[at]!] = content[at + 1]!;
    entries[2 * content[at]! + 1] = content[at + 2]!;
  }
  const [moves = 0, seconds = 0] = new Float64Array(content.slice(0, EFFORT_WORDS).buffer);
  return ok({ moves, seconds });
}
