// The positions that some thread is searching now.
//
// Marks only change the order of moves. A lost, stale or mistaken one costs time and never changes
// an answer, so they need no atomic access.

/** Each number of stones has slots of its own, so that brief searches do not erase long ones. */
const SLOT_BITS = 8;
const SLOT_MASK = (1 << SLOT_BITS) - 1;
const STONES_MASK = 255;

export const BUSY_BYTES = ((STONES_MASK + 1) << SLOT_BITS) * Int32Array.BYTES_PER_ELEMENT;

function slotOf(stones: number, hash: number): number {
  return ((stones & STONES_MASK) << SLOT_BITS) | ((hash >> 16) & SLOT_MASK);
}

export class BusyMarks {
  private readonly hashes: Int32Array;

  constructor(memory: ArrayBufferLike) {
    this.hashes = new Int32Array(memory);
  }

  has(stones: number, hash: number): boolean {
    return this.hashes[slotOf(stones, hash)] === hash;
  }

  add(stones: number, hash: number): void {
    this.hashes[slotOf(stones, hash)] = hash;
  }

  delete(stones: number, hash: number): void {
    if (this.has(stones, hash)) this.hashes[slotOf(stones, hash)] = 0;
  }
}
