// Assigns tiles to the board's reusable elements, so that a slide moves an element and repaints none.
import type { Event2048 } from '../../../../games/2048/rules/game.js';
import { isSameCell, type Cell, type Grid } from '../../../../games/2048/rules/grid.js';

/** What one element shows. It keeps its place in the list for as long as the board lasts. */
export interface TilePiece {
  readonly value: number;
  readonly at: Cell;
  /** Unseen once at rest: it is half of a merge, or waits to be used again. */
  readonly isSpare: boolean;
  /** It slides from a cell, or appears where it is. */
  readonly arrival?: Cell | 'merged' | 'spawned';
}

function piecesOf(grid: Grid, events: readonly Event2048[]): TilePiece[] {
  const arrivals = new Map<number, Event2048>();
  for (const event of events) {
    const cell = 'to' in event ? event.to : 'at' in event && event.at;
    if (cell) arrivals.set(cell.row * grid.length + cell.col, event);
  }
  const pieces: TilePiece[] = [];
  grid.forEach((values, row) =>
    values.forEach((value, col) => {
      if (value === 0) return;
      const at = { row, col };
      const event = arrivals.get(row * grid.length + col);
      let arrival: TilePiece['arrival'];
      if (event?.type === 'slid') arrival = event.from;
      if (event?.type === 'merged' || event?.type === 'spawned') arrival = event.type;
      if (event?.type === 'merged')
        for (const from of event.from)
          pieces.push({ value: value / 2, at, isSpare: true, arrival: from });
      pieces.push({ value, at, isSpare: false, arrival });
    }),
  );
  return pieces;
}

/** The pieces that show `grid` and the events that led to it. A tile keeps its place in `before`. */
export function piecesAfter(
  before: readonly TilePiece[],
  grid: Grid,
  events: readonly Event2048[],
): TilePiece[] {
  const after: (TilePiece | undefined)[] = before.map(() => undefined);
  const newcomers = piecesOf(grid, events).filter((piece) => {
    const origin = piece.arrival ?? piece.at;
    if (typeof origin === 'string') return true;
    const index = before.findIndex(
      (old, place) => !old.isSpare && !after[place] && isSameCell(old.at, origin),
    );
    if (index >= 0) after[index] = piece;
    return index < 0;
  });
  const reused = before.map(
    ({ value, at }, index) => after[index] ?? newcomers.shift() ?? { value, at, isSpare: true },
  );
  return [...reused, ...newcomers];
}
