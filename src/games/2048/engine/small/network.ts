// The 3×3 network and its search. The points to come are exact where perfect play often goes, and
// elsewhere estimated from three tuples of cells, each read in all eight symmetries.
//
//   x x x     x x x     x x .
//   x x x     x x .     x x .
//   . . .     x . .     . . .
import { logistic } from '../network/logistic.js';
import type { Sparse } from '../network/sparse.js';
import type { Curve } from '../outlook/risk-curves.js';
import { BLOCKED } from '../packed-board.js';
import { rankBoardSum, tiltRanks, type Ranks } from '../rank-board.js';
import { createPlainSearch } from '../search/plain-search.js';
import type { Search } from '../search/search.js';
import { BASE, keyOfBoard } from './board-key.js';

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

/** The index of the weight that a board selects for one tuple in one symmetry. */
export function weightIndex(ranks: Ranks, feature: number): number {
  let index = feature >> 3;
  for (let at = feature * TUPLE_CELLS, end = at + TUPLE_CELLS; at < end; at++) {
    index = index * BASE + ranks[CELLS[at]!]!;
  }
  return index;
}

export interface SmallNetwork {
  readonly exact: Sparse;
  /** The most points to come on any board whose tiles sum to twice the index. */
  readonly ceilings: Int32Array;
  /** An estimate is a share of the ceiling. The weights sum to its log-odds. */
  readonly weights: Int16Array;
  /** From points to risk, for each stage of a game. */
  readonly curves: readonly Curve[];
}

/** What 1 stands for: points in an exact value, and log-odds in a weight. */
export const EXACT_STEP = 2;
export const WEIGHT_STEP = 1 / 64;

/** Taken off an estimate's log-odds, because a search picks the estimates that err on the high side. */
const CAUTION = 0.2;

function placeOf(keys: Int32Array, key: number): number {
  let low = 0;
  for (let high = keys.length; low < high;) {
    const middle = (low + high) >> 1;
    if (keys[middle]! < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The exact value of a board just after a tilt, if the table has it. */
function exactValue({ exact }: SmallNetwork, tilted: Ranks): number | undefined {
  const key = keyOfBoard(tilted);
  const place = placeOf(exact.indices, key);
  return exact.indices[place] === key ? EXACT_STEP * exact.values[place]! : undefined;
}

function estimatedValue({ ceilings, weights }: SmallNetwork, tilted: Ranks): number {
  let sum = 0;
  for (let feature = 0; feature < SMALL_FEATURES; feature++) {
    sum += weights[weightIndex(tilted, feature)]!;
  }
  return (ceilings[rankBoardSum(tilted) / 2] ?? 0) * logistic(WEIGHT_STEP * sum - CAUTION);
}

/** A tilt in the table is nearly always the best. An estimate must be this many times as large to beat it. */
const LEAD_TO_BEAT_TABLE = 1.3;

/** A search that trusts the table of exact values over its own estimates. */
export function createSmallSearch(small: SmallNetwork): Search {
  const search = createPlainSearch(
    (tilted) => estimatedValue(small, tilted),
    (tilted) => exactValue(small, tilted),
  );
  const tilted = new Uint16Array(9);
  return (ranks, depth, shouldStop) => {
    const values = search(ranks, depth, shouldStop);
    const bestExact = Math.max(
      ...values.filter(
        (_, way) =>
          tiltRanks(ranks, way, tilted) !== BLOCKED && exactValue(small, tilted) !== undefined,
      ),
    );
    return values.map((value) =>
      value > bestExact && value < LEAD_TO_BEAT_TABLE * bestExact ? bestExact - 1 : value,
    );
  };
}
