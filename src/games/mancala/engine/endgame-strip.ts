// The inner loops that fill the endgame table: each offers gains to a strip of its entries.
//
// V8 checks its arrays again on every turn of a loop, which costs as much as the work. So each turn
// takes several places, and the lists are padded to suit.

const PLACE_BITS = 8;
const PLACE_MASK = (1 << PLACE_BITS) - 1;
const TURN = 4;
/** The most entries that are filled at once. What they read then stays in the processor's cache. */
export const STRIP = PLACE_MASK + 1;

/** Below any gain, so that the first move tried replaces it. */
const UNSET = -128;
/** The best gain so far at each place of the strip. V8 reads a constant array fastest. */
const BEST = new Int32Array(STRIP).fill(UNSET);

/** Keeps the larger, without a branch that no processor could predict. */
const offer = (place: number, gain: number): void => {
  const best = BEST[place]!;
  const excess = (gain - best) | 0;
  BEST[place] = best + (excess & ~(excess >> 31));
};

/** The length of a list that the loops can read `count` items from. */
export function paddedLength(count: number): number {
  return Math.ceil(count / TURN) * TURN;
}

/** A move for `offerDownColumn`: the mover's rank after it, and the mover's place in the strip. */
export function moveInStrip(rank: number, place: number): number {
  return (rank << PLACE_BITS) | place;
}

/** The moves with the first repeated, which changes no best gain. */
export function paddedMoves(moves: readonly number[]): Int32Array {
  const list = new Int32Array(paddedLength(moves.length)).fill(moves[0] ?? 0);
  list.set(moves);
  return list;
}

/** Offers many movers' moves of one kind, against one other side. */
export function offerDownColumn(
  gains: Int8Array,
  moves: Int32Array,
  base: number,
  stride: number,
  stored: number,
  sign: number,
): void {
  for (let at = (moves.length - TURN) | 0; at >= 0; at = (at - TURN) | 0) {
    const a = moves[at]!;
    const b = moves[(at + 1) | 0]!;
    const c = moves[(at + 2) | 0]!;
    const d = moves[(at + 3) | 0]!;
    const afterA = gains[(base + Math.imul(a >> PLACE_BITS, stride)) | 0]!;
    const afterB = gains[(base + Math.imul(b >> PLACE_BITS, stride)) | 0]!;
    const afterC = gains[(base + Math.imul(c >> PLACE_BITS, stride)) | 0]!;
    const afterD = gains[(base + Math.imul(d >> PLACE_BITS, stride)) | 0]!;
    offer(a & PLACE_MASK, (stored + Math.imul(sign, afterA)) | 0);
    offer(b & PLACE_MASK, (stored + Math.imul(sign, afterB)) | 0);
    offer(c & PLACE_MASK, (stored + Math.imul(sign, afterC)) | 0);
    offer(d & PLACE_MASK, (stored + Math.imul(sign, afterD)) | 0);
  }
}

/** Offers one move that cannot steal, against `count` other sides. */
export function offerAlongRow(
  gains: Int8Array,
  bases: Int32Array,
  from: number,
  count: number,
  offset: number,
  stored: number,
  sign: number,
): void {
  for (let place = 0; place < count; place = (place + TURN) | 0) {
    const column = (from + place) | 0;
    const afterA = gains[(bases[column]! + offset) | 0]!;
    const afterB = gains[(bases[(column + 1) | 0]! + offset) | 0]!;
    const afterC = gains[(bases[(column + 2) | 0]! + offset) | 0]!;
    const afterD = gains[(bases[(column + 3) | 0]! + offset) | 0]!;
    offer(place, (stored + Math.imul(sign, afterA)) | 0);
    offer((place + 1) | 0, (stored + Math.imul(sign, afterB)) | 0);
    offer((place + 2) | 0, (stored + Math.imul(sign, afterC)) | 0);
    offer((place + 3) | 0, (stored + Math.imul(sign, afterD)) | 0);
  }
}

/** Offers one move that ends alone in a pit, and so steals from some of `count` other sides. */
export function offerStealsAlongRow(
  gains: Int8Array,
  bases: Int32Array,
  steals: Uint8Array,
  from: number,
  count: number,
  rank: number,
  stealRank: number,
  stored: number,
): void {
  const shift = (stealRank - rank) | 0;
  for (let place = 0; place < count; place = (place + 2) | 0) {
    const columnA = (from + place) | 0;
    const columnB = (columnA + 1) | 0;
    const stealA = steals[columnA]!;
    const stealB = steals[columnB]!;
    const afterA = gains[(bases[columnA]! + rank + (shift & ((0 - stealA) >> 31))) | 0]!;
    const afterB = gains[(bases[columnB]! + rank + (shift & ((0 - stealB) >> 31))) | 0]!;
    offer(place, (stored + stealA - afterA) | 0);
    offer((place + 1) | 0, (stored + stealB - afterB) | 0);
  }
}

/** Writes the best gains of `count` places to entries `step` apart, and starts afresh. */
export function keepBest(gains: Int8Array, first: number, step: number, count: number): void {
  for (let place = 0, entry = first; place < count; place++, entry = (entry + step) | 0) {
    gains[entry] = BEST[place]!;
  }
  BEST.fill(UNSET);
}
