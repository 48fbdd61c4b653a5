// Packs a table that is mostly zeros, as: | gap to the next index, value | … |
//
//   The numbers are exponential Golomb codes in 32-bit words, lowest bit first, so small ones take
//   few bits. With n + 2^order written as a 1 and then `width` more bits, the code of n is:
//   | (width - order) zeros | 1 | those `width` bits |

/** Tracks the size of recent numbers, so that writer and reader choose the same order for the next. */
export class AdaptiveOrder {
  /** Eight times a running mean of the numbers' bit lengths. */
  private scaledLength = 0;

  get order(): number {
    return Math.max(0, (this.scaledLength - 6) >> 3);
  }

  note(value: number): void {
    this.scaledLength += 32 - Math.clz32(value) - (this.scaledLength >> 3);
  }
}

/** Writes numbers below 2^28. */
export class BitWriter {
  private words = new Int32Array(1024);
  private position = 0;

  write(value: number, model: AdaptiveOrder): void {
    const { order } = model;
    const biased = value + (1 << order);
    const width = 31 - Math.clz32(biased);
    this.writeBits(1 << (width - order), width - order + 1);
    this.writeBits(biased ^ (1 << width), width);
    model.note(value);
  }

  finish(): Int32Array {
    return this.words.subarray(0, Math.ceil(this.position / 32));
  }

  private writeBits(bits: number, count: number): void {
    const word = this.position >>> 5;
    const offset = this.position & 31;
    if (word + 2 > this.words.length) {
      const larger = new Int32Array(2 * this.words.length);
      larger.set(this.words);
      this.words = larger;
    }
    this.words[word]! |= bits << offset;
    this.words[word + 1]! |= (bits >>> 1) >>> (31 - offset);
    this.position += count;
  }
}

/** Reads what a `BitWriter` wrote. Past the end there are only zeros. */
export class BitReader {
  private position = 0;

  constructor(private readonly words: Int32Array) {}

  read(model: AdaptiveOrder): number {
    const { order } = model;
    const ahead = this.peek();
    const zeros = 31 - Math.clz32(ahead & -ahead);
    const leadingOne = 1 << (zeros + order);
    this.position += zeros + 1;
    const value = (leadingOne | (this.peek() & (leadingOne - 1))) - (1 << order);
    this.position += zeros + order;
    model.note(value);
    return value;
  }

  /** The next 32 bits. */
  private peek(): number {
    const word = this.position >>> 5;
    const offset = this.position & 31;
    return (
      ((this.words[word] ?? 0) >>> offset) | (((this.words[word + 1] ?? 0) << 1) << (31 - offset))
    );
  }
}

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
