// What can be seen on a 2048 grid: where tiles go, which touch, and how likely the end is.
import {
  emptyCells,
  isGameOver,
  isSameCell,
  withTile,
  type Cell,
  type Grid,
} from '../../../src/games/2048/rules/grid.js';
import { CHANCE_OF_FOUR } from '../../../src/games/2048/rules/spawn.js';
import { legalTilts, tilt, traceTilt, type Direction } from '../../../src/games/2048/rules/tilt.js';
import { must } from '../audit.js';

export interface Tile extends Cell {
  readonly value: number;
}

export const touch = (a: Cell, b: Cell): boolean =>
  Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;
export const isCorner = ({ length }: Grid, { row, col }: Cell): boolean =>
  row % (length - 1) === 0 && col % (length - 1) === 0;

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
export function wallsAround(grid: Grid, { row, col, value }: Tile): number[][] {
  return [
    [grid[row]![col - 1] ?? 0, grid[row]![col + 1] ?? 0],
    [grid[row - 1]?.[col] ?? 0, grid[row + 1]?.[col] ?? 0],
  ].filter((pair) => pair.every((wall) => wall > value));
}

export function chanceOfTile(tilted: Grid, value: number): number {
  return (value === 4 ? CHANCE_OF_FOUR : 1 - CHANCE_OF_FOUR) / emptyCells(tilted).length;
}

export function newTilesOn(tilted: Grid): Tile[] {
  return emptyCells(tilted).flatMap((cell) => [2, 4].map((value) => ({ ...cell, value })));
}

/** The chance that the game ends with the next tile or within `moves` more, however well it is played. */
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

/** How many more moves are searched for the end: as many as a reason may speak of. */
export const MOVES_SEARCHED = 4;

export const ROUNDING = 1e-9;

/** The exact chance of a dead end after a tilt, as far as a reason may look. */
function leastRiskOf(grid: Grid, direction: Direction): number {
  return chanceOfEnding(tilt(grid, direction).grid, MOVES_SEARCHED);
}

/**
 * A risk is the engine's estimate, shown to the nearest percent. The rules can only show that it is
 * below what is certain, or that it claims a certainty which they lack.
 */
export function checkRisk(grid: Grid, direction: Direction, risk: number): void {
  must(risk >= 0 && risk <= 1, `${risk} is not a risk`);
  const least = leastRiskOf(grid, direction);
  const shown = Math.round(100 * risk);
  const truth = `after ${direction}, ${(100 * least).toFixed(1)}% of games end within ${MOVES_SEARCHED} more moves, however well played`;
  must(shown === 0 ? least < 0.01 : shown >= 100 * least - 0.501, truth);
  must(risk < 1 || least > 1 - ROUNDING, truth);
}
