// Packs a table that is mostly zeros, as: | gap to the next index, value | … |
import { AdaptiveOrder, BitReader, BitWriter } from './bit-stream.js';

/** The 16-bit values of a table that are not 0, in the order of their indices. */
export interface Sparse {
  readonly indices: Int32Array;
  readonly values: Int16Array;
}

export function packSparse({ indices, values }: Sparse): Int32Array {
  const writer = new BitWriter();
  const [gaps, sizes] = [new AdaptiveOrder(), new AdaptiveOrder()];
  for (let at = 0, next = 0; at < indices.length; next = indices[at++]! + 1) {
    writer.write(indices[at]! - next, gaps);
    // -1, 1, -2, 2… become 0, 1, 2, 3…
    writer.write(((values[at]! << 1) ^ (values[at]! >> 31)) - 1, sizes);
  }
  return writer.finish();
}

/** Hands `count` packed values to `take`, each with its place among them. */
export function unpackSparse(
  packed: Int32Array,
  count: number,
  take: (index: number, value: number, place: number) => void,
): void {
  const reader = new BitReader(packed);
  const [gaps, sizes] = [new AdaptiveOrder(), new AdaptiveOrder()];
  for (let read = 0, index = -1; read < count; read++) {
    index += reader.read(gaps) + 1;
    const folded = reader.read(sizes) + 1;
    take(index, (folded >>> 1) ^ -(folded & 1), read);
  }
}
