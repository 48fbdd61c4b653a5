// Tilting a whole grid in one of four directions.
import type { Cell, Grid } from './grid.js';
import { rotate, tiltLine } from './steps.js';

export const DIRECTIONS = ['left', 'up', 'right', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The clockwise quarter turns that bring each direction's wall to the left. */
export const QUARTER_TURNS: Record<Direction, number> = { left: 0, down: 1, right: 2, up: 3 };

/** What a tilt did to a tile, or to a pair. Tiles that stayed where they were have no event. */
export type TileEvent =
  | { readonly type: 'slid'; readonly from: Cell; readonly to: Cell; readonly value: number }
  | {
      readonly type: 'merged';
      readonly from: readonly [Cell, Cell];
      readonly to: Cell;
      readonly value: number;
    };

/** The grid after a tilt, the points its merges scored, and whether any tile moved. */
export interface Tilted {
  grid: Grid;
  gained: number;
  moved: boolean;
}

const linesByShape = new Map<string, Cell[][]>();

// Turning the cells' coordinates once spares turning every grid there and back.
function linesToward(grid: Grid, direction: Direction): Cell[][] {
  const shape = `${grid.length} ${grid[0]?.length} ${direction}`;
  let lines = linesByShape.get(shape);
  if (lines === undefined) {
    if (!DIRECTIONS.includes(direction)) {
      throw new RangeError(`"${direction}" is not a direction; use ${DIRECTIONS.join(', ')}.`);
    }
    const cells = grid.map((tiles, row) => tiles.map((_, col) => Object.freeze({ row, col })));
    lines = rotate(cells, QUARTER_TURNS[direction]);
    linesByShape.set(shape, lines);
  }
  return lines;
}

export function traceTilt(
  grid: Grid,
  direction: Direction,
): { grid: Grid; gained: number; events: TileEvent[] } {
  const after = grid.map((tiles) => [...tiles]);
  const events: TileEvent[] = [];
  let gained = 0;
  for (const cells of linesToward(grid, direction)) {
    const line = tiltLine(cells.map(({ row, col }) => grid[row]![col]!));
    gained += line.gained;
    cells.forEach((to, index) => {
      const value = line.tiles[index]!;
      after[to.row]![to.col] = value;
      const [first, second] = line.sources[index] ?? [];
      if (first === undefined) return;
      if (second !== undefined)
        events.push({ type: 'merged', from: [cells[first]!, cells[second]!], to, value });
      else if (first !== index) events.push({ type: 'slid', from: cells[first]!, to, value });
    });
  }
  return { grid: after, gained, events };
}

/** Slides and merges every tile toward one wall. O(n²); returns a new grid and spawns nothing. */
export function tilt(grid: Grid, direction: Direction): Tilted {
  const { grid: after, gained, events } = traceTilt(grid, direction);
  return { grid: after, gained, moved: events.length > 0 };
}

/** The directions in which something moves. */
export function legalTilts(grid: Grid): Direction[] {
  return DIRECTIONS.filter((direction) => tilt(grid, direction).moved);
}
