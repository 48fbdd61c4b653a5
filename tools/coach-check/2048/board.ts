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
const MOVES_SEARCHED = 4;

/** Reads `12%`, `<1%` or `>99%`. */
export function percentOf(risk: string): number {
  must(/^(<1|>99|[1-9]\d?|100)%$/.test(risk), `${risk} is not a risk`);
  return { '<1%': 0, '>99%': 99.5 }[risk] ?? Number.parseInt(risk);
}

/** A risk is the engine's estimate, so the rules can only show that it is below what is certain. */
export function checkRisk(grid: Grid, direction: Direction, risk: string): void {
  const least = 100 * chanceOfEnding(tilt(grid, direction).grid, MOVES_SEARCHED);
  must(
    risk === '<1%' ? least < 1 : percentOf(risk) >= least - 0.501,
    `after ${direction}, ${least.toFixed(1)}% of games end within ${MOVES_SEARCHED} more moves, however well played`,
  );
}
