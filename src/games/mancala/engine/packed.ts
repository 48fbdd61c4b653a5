// One side's six pits in a 30-bit integer, five bits a pit.
//
//   bits   29-25  24-20  19-15  14-10  9-5  4-0
//   pit      6      5      4      3     2    1

export const PIT_COUNT = 6;
export const PIT_BITS = 5;
/** The most stones that a packed pit holds, and so the mask of one. */
export const PIT_MASK = 31;
export const EVERY_PIT = 0x02108421;

/** The holes that one player sows into: their pits, their store, then the other pits. */
export const LAP = 13;
/** The mover's store among the holes of a lap. */
export const STORE = 6;

// Plain constants, unlike exported ones, are folded into the code of the hot functions below.
const BITS = PIT_BITS;
const MASK = PIT_MASK;

/** Packs the six counts that start at `from`, none of them over `PIT_MASK`. */
export function packSide(counts: ArrayLike<number>, from: number): number {
  let side = 0;
  for (let pit = 0; pit < PIT_COUNT; pit++) side |= counts[from + pit]! << (pit * PIT_BITS);
  return side;
}

/** The stones in a pit, counted from 0. */
export function stonesAt(side: number, pit: number): number {
  return (side >> (pit * BITS)) & MASK;
}

export function stonesOf(side: number): number {
  const EVERY_OTHER_PIT = 0x01f07c1f;
  const pairs = (side & EVERY_OTHER_PIT) + ((side >> BITS) & EVERY_OTHER_PIT);
  return (pairs + (pairs >> 10) + (pairs >> 20)) & 0x3ff;
}

/** Where `SOWINGS` describes sowing `count` stones from a hole of the lap, counted from 0. */
export function sowingAt(hole: number, count: number): number {
  return ((hole << BITS) | count) << 2;
}

/**
 * Four numbers for each sowing: what it adds to the mover's side, what it adds to the other side,
 * the stones that it stores, and the hole of the lap that gets the last stone.
 */
export const SOWINGS = new Int32Array(sowingAt(LAP, 0));

function noteStones(at: number, hole: number, stones: number): void {
  if (hole < STORE) SOWINGS[at]! += stones << (hole * PIT_BITS);
  else if (hole > STORE) SOWINGS[at + 1]! += stones << ((hole - STORE - 1) * PIT_BITS);
  else SOWINGS[at + 2]! += stones;
}

for (let from = 0; from < LAP; from++) {
  for (let count = 1; count <= PIT_MASK; count++) {
    const at = sowingAt(from, count);
    noteStones(at, from, -count);
    for (let step = 1; step <= count; step++) noteStones(at, (from + step) % LAP, 1);
    SOWINGS[at + 3] = (from + count) % LAP;
  }
}
