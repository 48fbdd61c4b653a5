// The marks on the cells that a comment speaks of.
import type { Grid } from '../../../games/2048/grid.js';
import type { CellMark } from '../../boards/2048/board.js';

/** `places` count the cells row by row. */
export function marksAt(places: readonly number[], { length }: Grid): CellMark[] {
  return places.map((place) => ({
    at: { row: Math.floor(place / length), col: place % length },
    kind: 'noted',
    label: 'in the comment',
  }));
}
