// The usual slips in `transpose`, `flipRows` and `rotateBoard`.
import * as say from '../../messages/compiled/lab-slips.js';
import type { Grid } from '../../games/2048/rules/grid.js';
import { flipRows, rotate, transpose } from '../../games/2048/rules/steps.js';
import {
  model,
  SHORT_ROW_LOOPS,
  startsLate,
  stopsEarly,
  unchanged,
  withShortLoops,
  type Model,
  type Reach,
  type Slip,
} from './slip.js';

type Mirror = (grid: Grid) => Grid;

const SWAPS_TWICE: Model = {
  ...unchanged(say.swapsTwice),
  code: 'swaps-twice',
};

/** A model of a mirror that fills only some cells. The others stay, or in a new array are empty. */
function partly(mirror: Mirror, { code, message }: Slip, reaches: Reach): Model[] {
  return [(tile: number) => tile, () => 0].map((missed) =>
    model(code, message, (grid) =>
      mirror(grid).map((tiles, row) =>
        tiles.map((tile, col) =>
          reaches(row, col, grid.length - 1) ? tile : missed(grid[row]![col]!),
        ),
      ),
    ),
  );
}

/** Models of copying in place, which leaves one half as it was and the other as its image. */
function overwriting(mirror: Mirror, isFirstHalf: Reach): Model[] {
  const message = say.overwrites;
  return [true, false].map((half) => {
    const reaches: Reach = (...cell) => isFirstHalf(...cell) === half;
    return partly(mirror, { code: 'overwrites', message }, reaches)[0]!;
  });
}

export const TRANSPOSE_MODELS: readonly Model[] = [
  SWAPS_TWICE,
  model('wrong-axis', say.otherDiagonal, (grid) => rotate(transpose(grid), 2)),
  ...partly(
    transpose,
    stopsEarly(say.missesLastRowAndColumn),
    (row, col, last) => row < last && col < last,
  ),
  ...partly(transpose, startsLate(say.missesFirstRowAndColumn), (row, col) => row > 0 && col > 0),
  ...partly(transpose, stopsEarly(say.missesLastRow), (row, _, last) => row < last),
  ...partly(transpose, stopsEarly(say.missesLastColumn), (_, col, last) => col < last),
  ...overwriting(transpose, (row, col) => row < col),
];

export const FLIP_MODELS: readonly Model[] = [
  SWAPS_TWICE,
  model('wrong-axis', say.rowsReversed, (grid) => grid.toReversed()),
  ...withShortLoops(SHORT_ROW_LOOPS, flipRows),
  ...partly(
    flipRows,
    {
      code: 'ends-only',
      message: say.endsOnly,
    },
    (_, col, last) => col === 0 || col === last,
  ),
  ...overwriting(flipRows, (_, col, last) => 2 * col < last),
];

export const ROTATE_MODELS: readonly Model[] = [
  unchanged(),
  model('wrong-rotations', say.counterClockwise, (grid) => rotate(grid, 3)),
];
