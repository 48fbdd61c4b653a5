// The weights file: the non-zero weights of a network, compressed.
//
//   Content: | the size of a step | number of weights | the weights in steps, packed |
import { fail, messageOf, ok, type Result } from '../../../../core/result.js';
import { seal, unseal, type FileKind } from '../../../../core/sealed-file.js';
import { createMemory, WEIGHT_COUNT, type WeightMemory } from './kernel.js';
import type { Prediction } from './reading.js';
import { packSparse, unpackSparse, type Sparse } from './sparse.js';

const WEIGHTS: FileKind = { magic: 'TSWN', format: 2, name: 'weights file' };
const FIELD_WORDS = 2;

export const MAX_WEIGHTS_BYTES = 12_000_000;

/** Weights and checkpoints of format 1 predict points, and those of format 2 risk. */
export const formatOf = (prediction: Prediction): number => (prediction === 'points' ? 1 : 2);
export const predictionOf = (format: number): Prediction => (format === 1 ? 'points' : 'risk');

/** A network ready to play. It can be posted to another thread if its memory is shared. */
export interface Network extends WeightMemory {
  /** What 1 stands for in a weight: points, or log-odds. */
  readonly step: number;
}

/** The header holds a whole number: the points in a step, or the steps in a unit of log-odds. */
const flipStep = (prediction: Prediction, step: number): number =>
  prediction === 'points' ? step : 1 / step;

export function writeWeights(prediction: Prediction, step: number, weights: Sparse): Uint8Array {
  const bits = packSparse(weights);
  const content = new Int32Array(FIELD_WORDS + bits.length);
  content.set([Math.round(flipStep(prediction, step)), weights.indices.length]);
  content.set(bits, FIELD_WORDS);
  return seal(WEIGHTS, { format: formatOf(prediction), content });
}

/** The network in a weights file. Pass `shared` if several threads will play on it. */
export function readWeights(bytes: Uint8Array, shared = false): Result<Network> {
  const file = unseal(WEIGHTS, bytes);
  if (!file.ok) return file;
  const { format, content } = file.value;
  const [step = 0, count = 0] = content;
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
  unpackSparse(content.subarray(FIELD_WORDS), count, (index, weight) => {
    weights[index] = weight;
  });
  const prediction = predictionOf(format);
  return ok({ memory, prediction, step: flipStep(prediction, step) });
}
