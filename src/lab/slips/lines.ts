// The usual slips in `swipeLeft` and `mergeLeft`.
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
  const effect = again ? 'the wrong pair merges, or a tile merges twice' : 'the wrong pair merges';
  return model('wrong-end', `This fits a loop that starts at the right end: ${effect}.`, (grid) =>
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
  model(
    'whole-move',
    'That is a whole move to the left. This method is only one part of it.',
    (grid) => tilt(grid, 'left').grid,
  ),
  model('wrong-side', 'The tiles slid to the right.', (grid) => flipRows(swiped(flipRows(grid)))),
  ...withShortLoops(SHORT_LOOPS, swiped),
];

export const MERGE_MODELS: readonly Model[] = [
  unchanged(),
  ...withShortLoops(SHORT_LOOPS, merged),
  mergingPairs(stopsEarly('only the first pair of a row merges'), (tile, pairsBefore) =>
    pairsBefore === 0 ? [2 * tile, 0] : [tile, tile],
  ),
  mergingPairs(
    { code: 'not-doubled', message: 'The tile that a merge keeps is not doubled.' },
    (tile) => [tile, 0],
  ),
  mergingPairs(
    {
      code: 'boxed-equality',
      message: 'Tiles from 128 up do not merge. This fits == between Integer objects.',
    },
    (tile) => (tile > LARGEST_SHARED_INTEGER ? [tile, tile] : [2 * tile, 0]),
  ),
  mergingPairs(
    { code: 'wrong-side', message: 'A pair merges into its right cell, not its left.' },
    (tile) => [0, 2 * tile],
  ),
  model('wrong-side', 'The pairs merge to the right.', (grid) => flipRows(merged(flipRows(grid)))),
  fromTheRight(false),
  fromTheRight(true),
];

const SUM_SIGNS: readonly Sign[] = [
  {
    code: 'tile-copied',
    message: 'The row gained value, as when a tile is copied and its old cell is not emptied',
    shows: (before, after) => sumOf(after) > sumOf(before),
  },
  {
    code: 'tile-lost',
    message: 'The row lost value',
    shows: (before, after) => sumOf(after) < sumOf(before),
  },
];

export const SWIPE_SIGNS: readonly Sign[] = [
  {
    code: 'gap-left',
    message: 'A tile stopped sliding before its gap was closed',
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
    message: 'Tiles merged across a gap',
    shows: (before, after) =>
      sourcesOf(before, after).some((cols) => cols.length === 2 && cols[1]! - cols[0]! > 1),
  },
  {
    code: 'merges-twice',
    message: 'A tile that had merged was merged again',
    shows: (before, after) => sourcesOf(before, after).some((cols) => cols.length > 2),
  },
  {
    code: 'merge-slides',
    message: 'A tile slid, though this method only merges',
    shows: (before, after) =>
      sourcesOf(before, after).some(
        (cols, place) =>
          cols.length === 1 && [...after.keys()].filter((col) => after[col])[place] !== cols[0],
      ),
  },
  ...SUM_SIGNS,
];
