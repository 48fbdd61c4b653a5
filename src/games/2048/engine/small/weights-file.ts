// The file of the 3×3 network.
//
//   Content: | counts: curves, ceilings, exact values, weights, words of exact values |
//            | curves, as floats | ceilings | exact values, packed | weights, packed |
import { fail, ok, type Result } from '../../../../core/result.js';
import { packSparse, unpackSparse } from '../network/sparse.js';
import { isKind, seal, unseal, type FileKind } from '../../../../core/sealed-file.js';
import { SMALL_WEIGHT_COUNT, type SmallNetwork } from './network.js';

const SMALL_WEIGHTS: FileKind = { magic: 'TSW3', format: 1, name: '3×3 weights file' };
const FIELD_WORDS = 5;

export const isSmallWeights = (bytes: Uint8Array): boolean => isKind(SMALL_WEIGHTS, bytes);

export function writeSmallWeights({ exact, ceilings, weights, curves }: SmallNetwork): Uint8Array {
  const indices = Int32Array.from(weights.keys()).filter((index) => weights[index] !== 0);
  const packedExact = packSparse(exact);
  const content = Int32Array.from([
    curves.length,
    ceilings.length,
    exact.indices.length,
    indices.length,
    packedExact.length,
    ...new Int32Array(Float32Array.from(curves.flat()).buffer),
    ...ceilings,
    ...packedExact,
    ...packSparse({ indices, values: weights.filter((weight) => weight !== 0) }),
  ]);
  return seal(SMALL_WEIGHTS, { format: SMALL_WEIGHTS.format, content });
}

export function readSmallWeights(bytes: Uint8Array): Result<SmallNetwork> {
  const file = unseal(SMALL_WEIGHTS, bytes);
  if (!file.ok) return file;
  const { content } = file.value;
  const [stages = 0, sums = 0, exactCount = 0, weightCount = 0, exactWords = 0] = content;
  const counts = [3 * stages, sums, exactCount, weightCount, exactWords];
  if (stages === 0 || counts.some((count) => count < 0 || count > 8 * bytes.length)) {
    return fail('damaged', `The ${SMALL_WEIGHTS.name} is damaged: its header is wrong.`);
  }
  const curvesEnd = FIELD_WORDS + 3 * stages;
  const floats = new Float32Array(content.slice(FIELD_WORDS, curvesEnd).buffer);
  const curves = Array.from({ length: stages }, (_, stage) => [
    ...floats.subarray(3 * stage, 3 * stage + 3),
  ]);
  const ceilings = content.slice(curvesEnd, curvesEnd + sums);
  const packed = content.subarray(curvesEnd + sums);
  const exact = { indices: new Int32Array(exactCount), values: new Int16Array(exactCount) };
  unpackSparse(packed, exactCount, (key, value, place) => {
    exact.indices[place] = key;
    exact.values[place] = value;
  });
  const weights = new Int16Array(SMALL_WEIGHT_COUNT);
  unpackSparse(packed.subarray(exactWords), weightCount, (index, weight) => {
    weights[index] = weight;
  });
  return ok({ exact, ceilings, weights, curves });
}
