// The marks on the cells that a comment speaks of.
import { cellAt, type Grid } from '../../../games/2048/grid.js';
import type { CellMark } from '../../boards/2048/board.js';

/** `places` count the cells row by row. */
export function marksAt(places: readonly number[], { length }: Grid): CellMark[] {
  return places.map((place) => ({
    at: cellAt(place, length),
    kind: 'noted',
    label: 'in the comment',
  }));
}
