// The weights file: the non-zero weights of a network, compressed.
//
//   Content: | points per step | number of weights | gap to the next index, weight in steps | … |
import { fail, messageOf, ok, type Result } from '../../../core/result.js';
import { seal, unseal, type FileKind } from '../sealed-file.js';
import { AdaptiveOrder, BitReader, BitWriter } from './bit-stream.js';
import { createMemory, WEIGHT_COUNT } from './kernel.js';

const WEIGHTS: FileKind = { magic: 'TSWN', format: 1, name: 'weights file' };
const FIELD_WORDS = 2;

/** No weights file is larger. */
export const MAX_WEIGHTS_BYTES = 12_000_000;

/** A network ready to play. It can be posted to another thread if its memory is shared. */
export interface Network {
  /** 16-bit weights, laid out for the kernel. */
  readonly memory: WebAssembly.Memory;
  /** The points that 1 stands for in a weight. */
  readonly step: number;
}

/** A file of non-zero 16-bit weights, given in the order of their indices. */
export function writeWeights(
  step: number,
  weights: Iterable<readonly [index: number, weight: number]>,
): Uint8Array {
  const writer = new BitWriter();
  const [gaps, values] = [new AdaptiveOrder(), new AdaptiveOrder()];
  let count = 0;
  let next = 0;
  for (const [index, weight] of weights) {
    writer.write(index - next, gaps);
    // -1, 1, -2, 2… become 0, 1, 2, 3…
    writer.write(((weight << 1) ^ (weight >> 31)) - 1, values);
    next = index + 1;
    count++;
  }
  const bits = writer.finish();
  const content = new Int32Array(FIELD_WORDS + bits.length);
  content.set([step, count]);
  content.set(bits, FIELD_WORDS);
  return seal(WEIGHTS, content);
}

/** The network in a weights file. Pass `shared` if several threads will play on it. */
export function readWeights(bytes: Uint8Array, shared = false): Result<Network> {
  const content = unseal(WEIGHTS, bytes);
  if (!content.ok) return content;
  const [step = 0, count = 0] = content.value;
  if (step <= 0 || count > WEIGHT_COUNT) {
    return fail('damaged', 'The weights file is damaged: its header is wrong.');
  }
  let memory: WebAssembly.Memory;
  try {
    memory = createMemory('play', shared);
  } catch (error) {
    return fail('no-memory', `There is no room for the network: ${messageOf(error)}.`);
  }
  const weights = new Int16Array(memory.buffer, 0, WEIGHT_COUNT);
  const reader = new BitReader(content.value.subarray(FIELD_WORDS));
  const [gaps, values] = [new AdaptiveOrder(), new AdaptiveOrder()];
  for (let read = 0, index = -1; read < count; read++) {
    index += reader.read(gaps) + 1;
    const folded = reader.read(values) + 1;
    weights[index] = (folded >>> 1) ^ -(folded & 1);
  }
  return ok({ memory, step });
}
