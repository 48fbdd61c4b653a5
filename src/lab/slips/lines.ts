// The usual slips in `swipeLeft` and `mergeLeft`.
import * as say from '../../messages/compiled/lab-slips.js';
import { isTile } from '../../games/2048/rules/grid.js';
import { flipRows, mergeLine } from '../../games/2048/rules/steps.js';
import { tilt } from '../../games/2048/rules/tilt.js';
import { merged, swiped } from '../call.js';
import {
  model,
  SHORT_LOOPS,
  stopsEarly,
  unchanged,
  withShortLoops,
  type TileLine,
  type Model,
  type Sign,
} from './slip.js';

/** Java shares one `Integer` object for each value up to this, so `==` seems to work on them. */
const LARGEST_SHARED_INTEGER = 127;

const tilesOf = (line: TileLine): TileLine => line.filter((tile) => tile !== 0);
const sumOf = (line: TileLine): number => line.reduce((sum, tile) => sum + tile, 0);
const hasSameTiles = (a: TileLine, b: TileLine): boolean => tilesOf(a).join() === tilesOf(b).join();

/** For each tile of `after`, the columns of the tiles that add up to it; none if they do not. */
function sourcesOf(before: TileLine, after: TileLine): number[][] {
  const waiting = [...before.keys()].filter((col) => before[col] !== 0);
  const sources: number[][] = [];
  for (const tile of tilesOf(after)) {
    const cols: number[] = [];
    const sum = (): number => sumOf(cols.map((col) => before[col]!));
    while (sum() < tile && waiting.length > 0) cols.push(waiting.shift()!);
    if (sum() !== tile || !isTile(tile)) return [];
    sources.push(cols);
  }
  return waiting.length === 0 ? sources : [];
}

/** A model of a merge that changes only some pairs, or gives them other values. */
function mergingPairs(
  { code, message }: Pick<Model, 'code' | 'message'>,
  pair: (tile: number, pairsBefore: number) => readonly [number, number],
): Model {
  return model(code, message, (grid) =>
    grid.map((before) => {
      const right = mergeLine(before).tiles;
      const starts = [...before.keys()].filter((col) => right[col]! > before[col]!);
      const after = [...before];
      starts.forEach((col, pairsBefore) =>
        after.splice(col, 2, ...pair(before[col]!, pairsBefore)),
      );
      return after;
    }),
  );
}

/** A model of a merge that looks for pairs from the right. With `again`, a new tile may pair too. */
function fromTheRight(again: boolean): Model {
  return model('wrong-end', again ? say.wrongEndAndTwice : say.wrongEnd, (grid) =>
    grid.map((before) => {
      const after = [...before];
      for (let col = after.length - 1; col > 0; col--) {
        if (after[col] === 0 || after[col] !== after[col - 1]) continue;
        after.splice(col - 1, 2, 2 * after[col]!, 0);
        if (!again) col--;
      }
      return after;
    }),
  );
}

export const SWIPE_MODELS: readonly Model[] = [
  unchanged(),
  model('whole-move', say.wholeMove, (grid) => tilt(grid, 'left').grid),
  model('wrong-side', say.slidRight, (grid) => flipRows(swiped(flipRows(grid)))),
  ...withShortLoops(SHORT_LOOPS, swiped),
];

export const MERGE_MODELS: readonly Model[] = [
  unchanged(),
  ...withShortLoops(SHORT_LOOPS, merged),
  mergingPairs(stopsEarly(say.missesLaterPairs), (tile, pairsBefore) =>
    pairsBefore === 0 ? [2 * tile, 0] : [tile, tile],
  ),
  mergingPairs({ code: 'not-doubled', message: say.notDoubled }, (tile) => [tile, 0]),
  mergingPairs(
    {
      code: 'boxed-equality',
      message: say.boxedEquality,
    },
    (tile) => (tile > LARGEST_SHARED_INTEGER ? [tile, tile] : [2 * tile, 0]),
  ),
  mergingPairs({ code: 'wrong-side', message: say.intoRightCell }, (tile) => [0, 2 * tile]),
  model('wrong-side', say.mergedRight, (grid) => flipRows(merged(flipRows(grid)))),
  fromTheRight(false),
  fromTheRight(true),
];

const SUM_SIGNS: readonly Sign[] = [
  {
    code: 'tile-copied',
    message: say.tileCopied,
    shows: (before, after) => sumOf(after) > sumOf(before),
  },
  {
    code: 'tile-lost',
    message: say.tileLost,
    shows: (before, after) => sumOf(after) < sumOf(before),
  },
];

export const SWIPE_SIGNS: readonly Sign[] = [
  {
    code: 'gap-left',
    message: say.gapLeft,
    shows: (before, after) =>
      hasSameTiles(before, after) &&
      after.findLastIndex(Boolean) >= tilesOf(after).length &&
      after.some((tile, col) => tile !== 0 && before[col] === 0) &&
      after.every((_, col) => sumOf(after.slice(0, col)) >= sumOf(before.slice(0, col))),
  },
  ...SUM_SIGNS,
];

export const MERGE_SIGNS: readonly Sign[] = [
  {
    code: 'merges-across-gap',
    message: say.acrossGap,
    shows: (before, after) =>
      sourcesOf(before, after).some((cols) => cols.length === 2 && cols[1]! - cols[0]! > 1),
  },
  {
    code: 'merges-twice',
    message: say.rowMergedTwice,
    shows: (before, after) => sourcesOf(before, after).some((cols) => cols.length > 2),
  },
  {
    code: 'merge-slides',
    message: say.mergeSlides,
    shows: (before, after) =>
      sourcesOf(before, after).some(
        (cols, place) =>
          cols.length === 1 && [...after.keys()].filter((col) => after[col])[place] !== cols[0],
      ),
  },
  ...SUM_SIGNS,
];
