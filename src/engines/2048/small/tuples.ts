// Which weights a 3×3 board selects: three tuples, each read in all eight symmetries.
//
//   x x x     x x x     x x .
//   x x x     x x .     x x .
//   . . .     x . .     . . .
import type { Ranks } from '../rank-board.js';
import { BASE } from './board-key.js';

const TUPLES = [
  [0, 1, 2, 3, 4, 5],
  [0, 1, 2, 3, 4, 6],
  // Cells are repeated to make six.
  [0, 0, 0, 1, 3, 4],
];
const TUPLE_CELLS = 6;

export const SMALL_WEIGHT_COUNT = TUPLES.length * BASE ** TUPLE_CELLS;
export const SMALL_FEATURES = 8 * TUPLES.length;

/** Where a cell goes in one of the eight symmetries, whose bits flip rows, flip columns and transpose. */
function cellIn(symmetry: number, cell: number): number {
  const row = symmetry & 1 ? 2 - Math.floor(cell / 3) : Math.floor(cell / 3);
  const column = symmetry & 2 ? 2 - (cell % 3) : cell % 3;
  return symmetry & 4 ? 3 * column + row : 3 * row + column;
}

const CELLS = Uint8Array.from({ length: SMALL_FEATURES * TUPLE_CELLS }, (_, at) => {
  const feature = Math.floor(at / TUPLE_CELLS);
  return cellIn(feature & 7, TUPLES[feature >> 3]![at % TUPLE_CELLS]!);
});

export function weightIndex(ranks: Ranks, feature: number): number {
  let index = feature >> 3;
  for (let at = feature * TUPLE_CELLS, end = at + TUPLE_CELLS; at < end; at++) {
    index = index * BASE + ranks[CELLS[at]!]!;
  }
  return index;
}
