// The transposition table: what is known so far about the future gain of positions.
//
// An entry is two 32-bit words, the mover's packed side and then:
//
//   bits   31-24   23-16   15-11   10-0
//          upper   lower   work    check
//
// For one mover's side the 30-bit hash is a one-to-one function of the other side. The bucket holds
// its top bits and `check` the rest, so an entry can never be taken for another position's.
//
// Threads that share a table read and write an entry as one atomic 64-bit value, so none sees half
// of one entry with half of another. A race can lose an entry, but every entry is true by itself.

const CHECK_BITS = 11;
const CHECK_MASK = (1 << CHECK_BITS) - 1;
const WORK_MASK = 31;
const HASH_BITS = 30;
const BUCKET_WORDS = 4;
const BUCKETS_A_MEGABYTE = 2 ** 20 / (BUCKET_WORDS * 4);
const MOST_STONES = 127;
/** On every 16th store, an entry that keeps its place loses a step of work, so old ones are replaced. */
const AGEING_MASK = 15;

/** The smallest table whose bucket number and check cover the whole hash. */
export const MIN_MEGABYTES = 2 ** (HASH_BITS - CHECK_BITS) / BUCKETS_A_MEGABYTE;
/** The work of an entry that must never be replaced. */
export const PINNED = WORK_MASK;

export function hashOf(own: number, other: number): number {
  const mixed = Math.imul(own, 0x9e3779b1);
  return Math.imul(other + (mixed ^ (mixed >>> 15)), 0x85ebca6b) & 0x3fffffff;
}

export function lowerOf(entry: number): number {
  return (entry << 8) >> 24;
}

export function upperOf(entry: number): number {
  return entry >> 24;
}

function entryOf(lower: number, upper: number, work: number, hash: number): number {
  return (upper << 24) | ((lower & 0xff) << 16) | (work << CHECK_BITS) | (hash & CHECK_MASK);
}

function workOf(entry: number): number {
  return (entry >> CHECK_BITS) & WORK_MASK;
}

/** The bytes of a table of `megabytes`, which is a power of two, `MIN_MEGABYTES` or more. */
export function boundsBytes(megabytes: number): number {
  return megabytes * BUCKETS_A_MEGABYTE * BUCKET_WORDS * 4;
}

/** Buckets of two entries: the one that took most work, and the latest. */
export class BoundsTable {
  private readonly words: Int32Array;
  private readonly shift: number;
  private stores = 0;
  /** The same memory, an entry at a time, once other threads use it. */
  private entries: BigInt64Array | undefined = undefined;
  /** The two words of the entry last read or written, and with `entries` the same as one value. */
  private readonly held = new Int32Array(new ArrayBuffer(8));
  private heldEntry: BigInt64Array | undefined = undefined;

  constructor(memory: ArrayBufferLike) {
    this.words = new Int32Array(memory);
    this.shift = HASH_BITS - Math.log2(this.words.length / BUCKET_WORDS);
  }

  /** Must be called before another thread uses the memory. It makes each access a little slower. */
  share(): void {
    this.entries = new BigInt64Array(this.words.buffer);
    this.heldEntry = new BigInt64Array(this.held.buffer);
  }

  clear(): void {
    if (this.stores !== 0) this.words.fill(0);
    this.stores = 0;
  }

  /** Reads a bucket early. Reads with no branch between them wait for memory together. */
  touch(hash: number): number {
    return this.words[(hash >> this.shift) << 2]!;
  }

  /** A position's entry, or 0 when it has none. */
  find(own: number, hash: number): number {
    const at = this.slotOf(own, hash);
    return at < 0 ? 0 : this.entryAt(at, own, hash);
  }

  /** Narrows a position's bounds. `work`, from 1 up, is the logarithm of what they cost to find. */
  store(
    own: number,
    hash: number,
    stones: number,
    lower: number,
    upper: number,
    work: number,
  ): void {
    // Wide sides have no key, and a byte cannot hold the bounds of the very fullest boards.
    if (own < 0 || stones > MOST_STONES) return;
    let at = this.slotOf(own, hash);
    const old = at < 0 ? 0 : this.entryAt(at, own, hash);
    if (old !== 0) {
      const least = Math.max(lower, lowerOf(old));
      const most = Math.min(upper, upperOf(old));
      this.write(at, own, entryOf(least, most, Math.max(work, workOf(old)), hash));
      return;
    }
    this.stores = (this.stores & AGEING_MASK) + 1;
    at = (hash >> this.shift) << 2;
    const kept = this.words[at + 1]!;
    if (work < workOf(kept)) {
      if (this.stores === 1) this.age(at);
      at += 2;
    } else if (kept !== 0) {
      this.hold(at);
      this.write(at + 2, this.held[0]!, this.held[1]!);
    }
    this.write(at, own, entryOf(lower, upper, work, hash));
  }

  private age(at: number): void {
    this.hold(at);
    const entry = this.held[1]!;
    const work = workOf(entry);
    if (work > 0 && work < PINNED) this.write(at, this.held[0]!, entry - (1 << CHECK_BITS));
  }

  /** Where a position's entry is, or -1. In a shared table it may be gone a moment later. */
  private slotOf(own: number, hash: number): number {
    const { words } = this;
    const at = (hash >> this.shift) << 2;
    if (words[at] === own && ((words[at + 1]! ^ hash) & CHECK_MASK) === 0) return at;
    if (words[at + 2] === own && ((words[at + 3]! ^ hash) & CHECK_MASK) === 0) return at + 2;
    return -1;
  }

  /** The entry that `slotOf` found, or 0 if another thread has replaced it. */
  private entryAt(at: number, own: number, hash: number): number {
    if (this.entries === undefined) return this.words[at + 1]!;
    this.hold(at);
    const entry = this.held[1]!;
    return this.held[0] === own && ((entry ^ hash) & CHECK_MASK) === 0 ? entry : 0;
  }

  private hold(at: number): void {
    if (this.entries === undefined) {
      this.held[0] = this.words[at]!;
      this.held[1] = this.words[at + 1]!;
    } else {
      this.heldEntry![0] = Atomics.load(this.entries, at >> 1);
    }
  }

  private write(at: number, own: number, entry: number): void {
    if (this.entries === undefined) {
      this.words[at] = own;
      this.words[at + 1] = entry;
    } else {
      this.held[0] = own;
      this.held[1] = entry;
      Atomics.store(this.entries, at >> 1, this.heldEntry![0]!);
    }
  }
}
