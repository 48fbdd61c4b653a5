// What a packed side can do at once, counted for all six pits together and without branches.
import * as packed from './packed.js';

const { EVERY_PIT, LAP, PIT_BITS, PIT_COUNT, PIT_MASK, STORE, stonesAt } = packed;

const LAST_SHIFT = (PIT_COUNT - 1) * PIT_BITS;
const LOW_BITS = EVERY_PIT * (PIT_MASK >> 1);
/** The side whose every pit ends in the store. */
const ALL_BONUS = packed.packSide([6, 5, 4, 3, 2, 1], 0);

/** For each pit and count, the shift of the mover's pit that it ends in, or one past them all. */
const LANDINGS = Int8Array.from({ length: PIT_COUNT << PIT_BITS }, (_, at) => {
  const count = at & PIT_MASK;
  const last = ((at >> PIT_BITS) + count) % LAP;
  return (count > 0 && count < LAP && last < STORE ? last : PIT_COUNT) * PIT_BITS;
});

/** One stone in each pit that has any. */
function occupancy(side: number): number {
  return ((side | ((side & LOW_BITS) + LOW_BITS)) >> (PIT_BITS - 1)) & EVERY_PIT;
}

export function filledPits(side: number): number {
  return (Math.imul(occupancy(side), EVERY_PIT) >> LAST_SHIFT) & PIT_MASK;
}

/** How many pits end in the store without a lap. */
export function bonusPits(side: number): number {
  return PIT_COUNT - filledPits(side ^ ALL_BONUS);
}

/** The most stones, as they lie now, opposite an empty pit that `own` can end in without a full lap. */
export function largestStealInReach(own: number, other: number): number {
  const facing =
    ((other & 0x1f) << 25) |
    ((other & 0x3e0) << 15) |
    ((other & 0x7c00) << 5) |
    ((other >> 5) & 0x7c00) |
    ((other >> 15) & 0x3e0) |
    ((other >> 25) & 0x1f);
  const exposed = facing & ~Math.imul(occupancy(own), PIT_MASK);
  // A shift uses only the low five bits of its count, so each pit sets the bit of what it steals.
  // The pits are written out because V8 does not unroll a loop.
  const steals =
    (1 << (exposed >> LANDINGS[own & PIT_MASK]!)) |
    (1 << (exposed >> LANDINGS[(1 << PIT_BITS) | ((own >> 5) & PIT_MASK)]!)) |
    (1 << (exposed >> LANDINGS[(2 << PIT_BITS) | ((own >> 10) & PIT_MASK)]!)) |
    (1 << (exposed >> LANDINGS[(3 << PIT_BITS) | ((own >> 15) & PIT_MASK)]!)) |
    (1 << (exposed >> LANDINGS[(4 << PIT_BITS) | ((own >> 20) & PIT_MASK)]!)) |
    (1 << (exposed >> LANDINGS[(5 << PIT_BITS) | ((own >> 25) & PIT_MASK)]!));
  return 31 - Math.clz32(steals);
}

/** The stones that would stay on the side if each pit were sown now: the moves it has in reserve. */
export function stayingStones(side: number): number {
  let stones = 0;
  for (let pit = 0; pit < PIT_COUNT; pit++) {
    stones += Math.min(stonesAt(side, pit), PIT_COUNT - 1 - pit);
  }
  return stones;
}
