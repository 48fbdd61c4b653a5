// Two tilts from one grid, and what becomes of every tile in each.
import { isSameCell, type Cell, type Grid } from '../../../games/2048/grid.js';
import { traceTilt, type Direction } from '../../../games/2048/tilt.js';

export interface Fate {
  readonly to: Cell;
  /** The cell of the tile that it merges with. */
  readonly partner?: Cell;
}

/** A tile of the grid before the tilt. */
export interface Tile {
  readonly at: Cell;
  readonly value: number;
  readonly played: Fate;
  readonly best: Fate;
}

export type Pair = readonly [Tile, Tile];

export interface Fork {
  readonly grid: Grid;
  /** The lines along which the tilt that was played slides. */
  readonly axis: keyof Cell;
  /** The grids after each tilt. */
  readonly played: Grid;
  readonly best: Grid;
  /** The largest first, also within a pair. */
  readonly tiles: readonly Tile[];
  readonly pairs: readonly Pair[];
}

export function fateOf(events: ReturnType<typeof traceTilt>['events'], at: Cell): Fate {
  for (const event of events) {
    if (event.type === 'slid' && isSameCell(at, event.from)) return { to: event.to };
    if (event.type === 'merged' && event.from.some((from) => isSameCell(at, from)))
      return { to: event.to, partner: event.from.find((from) => !isSameCell(at, from))! };
  }
  return { to: at };
}

export function forkOf(grid: Grid, played: Direction, best: Direction): Fork {
  const [mine, better] = [traceTilt(grid, played), traceTilt(grid, best)];
  const tiles = grid
    .flatMap((values, row) => values.map((value, col) => ({ at: { row, col }, value })))
    .filter(({ value }) => value > 0)
    .map((tile) => ({
      ...tile,
      played: fateOf(mine.events, tile.at),
      best: fateOf(better.events, tile.at),
    }))
    .sort((a, b) => b.value - a.value);
  return {
    grid,
    axis: played === 'left' || played === 'right' ? 'row' : 'col',
    played: mine.grid,
    best: better.grid,
    tiles,
    pairs: tiles.flatMap((a, index) => tiles.slice(index + 1).map((b) => [a, b] as const)),
  };
}
