// The transposition table: what is known so far about the future gain of positions.
//
// An entry is two 32-bit words, the mover's packed side and then:
//
//   bits   31-24   23-16   15-11   10-0
//          upper   lower   work    check
//
// For one mover's side the 30-bit hash is a one-to-one function of the other side. The bucket holds
// its top bits and `check` the rest, so an entry can never be taken for another position's.

const CHECK_BITS = 11;
const CHECK_MASK = (1 << CHECK_BITS) - 1;
const WORK_MASK = 31;
const HASH_BITS = 30;
const BUCKET_WORDS = 4;
const BUCKETS_A_MEGABYTE = 2 ** 20 / (BUCKET_WORDS * 4);
const MOST_STONES = 127;
/** A kept entry loses a step of work once in this many challenges, so old searches give way. */
const AGEING_MASK = 15;

/** The smallest table whose bucket number and check cover the whole hash. */
export const MIN_MEGABYTES = 2 ** (HASH_BITS - CHECK_BITS) / BUCKETS_A_MEGABYTE;
/** The work of an entry that must never give way. */
export const PINNED = WORK_MASK;

/** The hash of a position, from its packed sides. */
export function hashOf(own: number, other: number): number {
  const mixed = Math.imul(own, 0x9e3779b1);
  return Math.imul(other + (mixed ^ (mixed >>> 15)), 0x85ebca6b) & 0x3fffffff;
}

/** The lower bound in what `BoundsTable.find` returned. */
export function lowerOf(entry: number): number {
  return (entry << 8) >> 24;
}

/** The upper bound in what `BoundsTable.find` returned. */
export function upperOf(entry: number): number {
  return entry >> 24;
}

function entryOf(lower: number, upper: number, work: number, hash: number): number {
  return (upper << 24) | ((lower & 0xff) << 16) | (work << CHECK_BITS) | (hash & CHECK_MASK);
}

function workOf(entry: number): number {
  return (entry >> CHECK_BITS) & WORK_MASK;
}

/** Buckets of two entries: the one that took most work, and the latest. */
export class BoundsTable {
  private readonly words: Int32Array;
  private readonly shift: number;
  private stores = 0;

  /** `megabytes` is a power of two, `MIN_MEGABYTES` or more. */
  constructor(megabytes: number) {
    const buckets = megabytes * BUCKETS_A_MEGABYTE;
    this.words = new Int32Array(buckets * BUCKET_WORDS);
    this.shift = HASH_BITS - Math.log2(buckets);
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
    return at < 0 ? 0 : this.words[at + 1]!;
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
    const { words } = this;
    let at = this.slotOf(own, hash);
    if (at >= 0) {
      const old = words[at + 1]!;
      const least = Math.max(lower, lowerOf(old));
      const most = Math.min(upper, upperOf(old));
      words[at + 1] = entryOf(least, most, Math.max(work, workOf(old)), hash);
      return;
    }
    this.stores = (this.stores & AGEING_MASK) + 1;
    at = (hash >> this.shift) << 2;
    const kept = words[at + 1]!;
    if (work >= workOf(kept)) {
      words[at + 2] = words[at]!;
      words[at + 3] = kept;
    } else {
      if (this.stores === 1 && workOf(kept) !== PINNED) words[at + 1] = kept - (1 << CHECK_BITS);
      at += 2;
    }
    words[at] = own;
    words[at + 1] = entryOf(lower, upper, work, hash);
  }

  private slotOf(own: number, hash: number): number {
    const { words } = this;
    const at = (hash >> this.shift) << 2;
    if (words[at] === own && ((words[at + 1]! ^ hash) & CHECK_MASK) === 0) return at;
    if (words[at + 2] === own && ((words[at + 3]! ^ hash) & CHECK_MASK) === 0) return at + 2;
    return -1;
  }
}
