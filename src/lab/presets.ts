// The lab's own boards, each named for the edge case that it shows.
import type { Grid } from '../games/2048/rules/grid.js';

export interface Preset {
  /** What a command line calls it. */
  readonly name: string;
  readonly title: string;
  /** What to try on it, and what should happen. */
  readonly note: string;
  readonly grid: Grid;
}

function preset(title: string, rows: string, note: string): Preset {
  const grid = rows.split(' / ').map((row) => row.split(' ').map(Number));
  return { name: title.toLowerCase().replaceAll(' ', '-'), title, note, grid };
}

/** A dozen boards, the simplest cases first. */
export const PRESETS: readonly Preset[] = [
  preset(
    'Gaps between tiles',
    '2 0 0 2 / 0 4 0 4 / 0 0 0 8 / 0 16 0 2',
    'swipeLeft closes the gaps and merges nothing; mergeLeft never reaches across one.',
  ),
  preset(
    'Three in a row',
    '2 2 2 0 / 0 4 4 4 / 8 0 8 8 / 16 16 0 16',
    'Of three equal tiles, the two nearest the wall merge. Compare left with right.',
  ),
  preset(
    'Four in a row',
    '2 2 2 2 / 4 4 4 4 / 8 8 16 16 / 32 4 4 32',
    'Four equal tiles make two pairs, never one tile.',
  ),
  preset(
    'No double merge',
    '4 4 8 0 / 8 4 4 0 / 2 2 4 8 / 0 16 8 8',
    'A tile made by a merge does not merge again in the same move.',
  ),
  preset(
    'Columns only',
    '2 4 0 8 / 2 0 16 8 / 4 32 0 8 / 4 32 16 0',
    'Only up and down merge here, so a turn the wrong way shows at once.',
  ),
  preset(
    'Nothing moves left',
    '2 4 8 0 / 16 2 0 0 / 4 0 0 0 / 0 0 0 0',
    'Left and up must leave this board exactly as it is.',
  ),
  preset(
    'Every cell different',
    '2 4 8 16 / 32 64 128 256 / 512 1024 2048 4096 / 8192 16384 32768 0',
    'No symmetry hides a slip in transpose, flipRows or rotateBoard.',
  ),
  preset(
    'Empty board',
    '0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0',
    'All sixteen spaces are open, listed row by row.',
  ),
  preset(
    'One space left',
    '4 8 16 32 / 64 128 256 8 / 8 16 64 32 / 32 64 128 0',
    'addRandomTile has one choice: the last cell of the last row.',
  ),
  preset(
    'Full but alive',
    '4 8 16 2 / 32 2 64 8 / 4 16 128 32 / 8 2 4 32',
    'isGameLost says yes, yet up or down still merges the two 32s.',
  ),
  preset(
    'Full and dead',
    '2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2',
    'No open spaces and no moves: addRandomTile and makeMove change nothing.',
  ),
  preset(
    'Big tiles',
    '1024 1024 0 0 / 0 8192 0 8192 / 65536 0 65536 0 / 128 128 256 256',
    'Tiles above 127 catch == on Integer objects, and long ones widen the printed columns.',
  ),
];
