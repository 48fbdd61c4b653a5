// The lab's own boards, each named for the edge case that it shows.
import * as say from '../messages/compiled/lab-presets.js';
import type { Grid } from '../games/2048/rules/grid.js';

export interface Preset {
  /** What a command line calls it. */
  readonly name: string;
  readonly title: string;
  /** What to try on it, and what should happen. */
  readonly note: string;
  readonly grid: Grid;
}

function preset(name: string, rows: string, title: string, note: string): Preset {
  const grid = rows.split(' / ').map((row) => row.split(' ').map(Number));
  return { name, title, note, grid };
}

/** A dozen boards, the simplest cases first. */
export const PRESETS: readonly Preset[] = [
  preset(
    'gaps-between-tiles',
    '2 0 0 2 / 0 4 0 4 / 0 0 0 8 / 0 16 0 2',
    say.gapsBetweenTiles,
    say.gapsBetweenTilesNote,
  ),
  preset(
    'three-in-a-row',
    '2 2 2 0 / 0 4 4 4 / 8 0 8 8 / 16 16 0 16',
    say.threeInARow,
    say.threeInARowNote,
  ),
  preset(
    'four-in-a-row',
    '2 2 2 2 / 4 4 4 4 / 8 8 16 16 / 32 4 4 32',
    say.fourInARow,
    say.fourInARowNote,
  ),
  preset(
    'no-double-merge',
    '4 4 8 0 / 8 4 4 0 / 2 2 4 8 / 0 16 8 8',
    say.noDoubleMerge,
    say.noDoubleMergeNote,
  ),
  preset(
    'columns-only',
    '2 4 0 8 / 2 0 16 8 / 4 32 0 8 / 4 32 16 0',
    say.columnsOnly,
    say.columnsOnlyNote,
  ),
  preset(
    'nothing-moves-left',
    '2 4 8 0 / 16 2 0 0 / 4 0 0 0 / 0 0 0 0',
    say.nothingMovesLeft,
    say.nothingMovesLeftNote,
  ),
  preset(
    'every-cell-different',
    '2 4 8 16 / 32 64 128 256 / 512 1024 2048 4096 / 8192 16384 32768 0',
    say.everyCellDifferent,
    say.everyCellDifferentNote,
  ),
  preset(
    'empty-board',
    '0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0',
    say.emptyBoard,
    say.emptyBoardNote,
  ),
  preset(
    'one-space-left',
    '4 8 16 32 / 64 128 256 8 / 8 16 64 32 / 32 64 128 0',
    say.oneSpaceLeft,
    say.oneSpaceLeftNote,
  ),
  preset(
    'full-but-alive',
    '4 8 16 2 / 32 2 64 8 / 4 16 128 32 / 8 2 4 32',
    say.fullButAlive,
    say.fullButAliveNote,
  ),
  preset(
    'full-and-dead',
    '2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2',
    say.fullAndDead,
    say.fullAndDeadNote,
  ),
  preset(
    'big-tiles',
    '1024 1024 0 0 / 0 8192 0 8192 / 65536 0 65536 0 / 128 128 256 256',
    say.bigTiles,
    say.bigTilesNote,
  ),
];
