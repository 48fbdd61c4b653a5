// Numbers every position of few stones, with no gaps: by stones in all, then by the mover's
// stones, then by the rank of the mover's side, then by the rank of the other side.
import * as packed from './packed.js';

const { EVERY_PIT, PIT_BITS, PIT_COUNT, PIT_MASK } = packed;

/** The most stones whose positions a 31-bit index can number. */
export const MAX_ENDGAME_STONES = 24;

function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (from - taken)) / (taken + 1);
  return ways;
}

export function positionsUpTo(stones: number): number {
  return choose(stones + 2 * PIT_COUNT, 2 * PIT_COUNT);
}

// A side's rank is a sum of one binomial for each running total of its first five pits. Sowing
// towards the store lowers those totals, so it always leads to a lower rank.
function rankParts(firstPit: number, pits: number): Int32Array {
  const parts = Array.from({ length: pits }, (_, pit) =>
    Array.from({ length: PIT_MASK + 1 }, (_, total) =>
      choose(total + firstPit + pit, firstPit + pit + 1),
    ),
  );
  const table = new Int32Array(1 << (pits * PIT_BITS));
  for (let totals = 0; totals < table.length; totals++) {
    for (let pit = 0; pit < pits; pit++) {
      table[totals]! += parts[pit]![(totals >> (pit * PIT_BITS)) & PIT_MASK]!;
    }
  }
  return table;
}
const LOW_RANKS = rankParts(0, 3);
const HIGH_RANKS = rankParts(3, 2);
const SIDE_COUNTS = Int32Array.from({ length: PIT_MASK + 1 }, (_, stones) => choose(stones + 5, 5));

const BLOCK_STARTS = new Int32Array((PIT_MASK + 1) ** 2);
for (let stones = 0, start = 0; stones <= MAX_ENDGAME_STONES; stones++) {
  for (let own = 0; own <= stones; own++) {
    BLOCK_STARTS[(own << PIT_BITS) | (stones - own)] = start;
    start += SIDE_COUNTS[own]! * SIDE_COUNTS[stones - own]!;
  }
}

/** The number of the position with these packed sides. */
export function endgameIndex(own: number, other: number): number {
  // The product holds the running totals of the pits, five bits each; the last is the whole side.
  const ownTotals = Math.imul(own, EVERY_PIT);
  const otherTotals = Math.imul(other, EVERY_PIT);
  const otherStones = (otherTotals >> 25) & PIT_MASK;
  const ownRank = LOW_RANKS[ownTotals & 0x7fff]! + HIGH_RANKS[(ownTotals >> 15) & 0x3ff]!;
  const otherRank = LOW_RANKS[otherTotals & 0x7fff]! + HIGH_RANKS[(otherTotals >> 15) & 0x3ff]!;
  const block = BLOCK_STARTS[((ownTotals >> 20) & 0x3e0) | otherStones]!;
  return (block + Math.imul(ownRank, SIDE_COUNTS[otherStones]!) + otherRank) | 0;
}

export function sideCount(stones: number): number {
  return SIDE_COUNTS[stones]!;
}

/** Every packed side of exactly `stones` stones, in order of rank. */
export function sidesWith(stones: number): Int32Array {
  const sides = new Int32Array(SIDE_COUNTS[stones]!);
  let rank = 0;
  const fill = (pit: number, left: number, side: number): void => {
    if (pit === 0) sides[rank++] = side | left;
    else for (let n = left; n >= 0; n--) fill(pit - 1, left - n, side | (n << (pit * PIT_BITS)));
  };
  fill(PIT_COUNT - 1, stones, 0);
  return sides;
}
