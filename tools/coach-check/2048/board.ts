// What can be seen on a 2048 grid: where tiles go, which touch, and how likely the end is.
import {
  emptyCells,
  isGameOver,
  withTile,
  type Cell,
  type Grid,
} from '../../../src/games/2048/grid.js';
import { CHANCE_OF_FOUR } from '../../../src/games/2048/spawn.js';
import { DIRECTIONS, tilt, traceTilt, type Direction } from '../../../src/games/2048/tilt.js';

export interface Tile extends Cell {
  readonly value: number;
}

export const isSameCell = (a: Cell, b: Cell): boolean => a.row === b.row && a.col === b.col;
export const touch = (a: Cell, b: Cell): boolean =>
  Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;
export const isCorner = ({ length }: Grid, { row, col }: Cell): boolean =>
  row % (length - 1) === 0 && col % (length - 1) === 0;
export const legalTilts = (grid: Grid): Direction[] =>
  DIRECTIONS.filter((direction) => tilt(grid, direction).moved);

/** Row by row, with 0 for an empty cell. */
export function tilesOf(grid: Grid): Tile[] {
  return grid.flatMap((values, row) => values.map((value, col) => ({ row, col, value })));
}

/** Where a tile is after a tilt, and what it has become. */
export function follow(grid: Grid, direction: Direction, tile: Tile): Tile {
  const event = traceTilt(grid, direction).events.find(({ from }) =>
    [from].flat().some((cell) => isSameCell(cell, tile)),
  );
  return event ? { ...event.to, value: event.value } : tile;
}

/** The pairs of larger tiles on opposite sides of a tile. */
export function jawsAround(grid: Grid, { row, col, value }: Tile): number[][] {
  return [
    [grid[row]![col - 1] ?? 0, grid[row]![col + 1] ?? 0],
    [grid[row - 1]?.[col] ?? 0, grid[row + 1]?.[col] ?? 0],
  ].filter((pair) => pair.every((jaw) => jaw > value));
}

export function chanceOfTile(tilted: Grid, value: number): number {
  return (value === 4 ? CHANCE_OF_FOUR : 1 - CHANCE_OF_FOUR) / emptyCells(tilted).length;
}

export function newTilesOn(tilted: Grid): Tile[] {
  return emptyCells(tilted).flatMap((cell) => [2, 4].map((value) => ({ ...cell, value })));
}

/** That the game ends with the next tile or within `moves` more, under the play that best avoids it. */
export function chanceOfEnding(tilted: Grid, moves: number): number {
  // A move fills at most one cell.
  if (emptyCells(tilted).length > moves + 1) return 0;
  let chance = 0;
  for (const tile of newTilesOn(tilted)) {
    const grid = withTile(tilted, tile, tile.value);
    let least = moves > 0 || isGameOver(grid) ? 1 : 0;
    for (const direction of moves > 0 ? legalTilts(grid) : [])
      if (least > 0) least = Math.min(least, chanceOfEnding(tilt(grid, direction).grid, moves - 1));
    chance += least * chanceOfTile(tilted, tile.value);
  }
  return chance;
}
