// The sentences about a 2048 move and its spawn, from comparing the grids that two tilts leave.
import { counted, formatNumber } from '../../core/text.js';
import type { Advice, PlayedMove } from '../../engines/2048/service.js';
import { emptyCells, isGameOver, maxTile, withTile, type Grid } from '../../games/2048/grid.js';
import { CHANCE_OF_FOUR } from '../../games/2048/spawn.js';
import { tilt, traceTilt, type Direction } from '../../games/2048/tilt.js';
import { isError, type Grade } from './verdict.js';

/** What is known about a tilt. `share` is the loss as a share of the best move's value. */
export interface TiltFacts {
  readonly grid: Grid;
  readonly played: Direction;
  readonly best: Direction;
  readonly grade: Grade;
  readonly loss: number;
  readonly share: number;
  readonly source: Advice['source'];
}

/** Smaller tiles are easily made again, so where they go explains nothing. */
const LEAST_NOTABLE_TILE = 16;

/** The chance that the spawn on a tilted grid ends the game. */
function riskOfEnd(grid: Grid): number {
  const [cell, another] = emptyCells(grid);
  if (!cell || another) return 0;
  const ends = (value: number): number => Number(isGameOver(withTile(grid, cell, value)));
  return (1 - CHANCE_OF_FOUR) * ends(2) + CHANCE_OF_FOUR * ends(4);
}

function isCornered(grid: Grid): boolean {
  const largest = maxTile(grid);
  return [grid[0]!, grid.at(-1)!].some((row) => row[0] === largest || row.at(-1) === largest);
}

function largestMerge(grid: Grid, direction: Direction): number {
  const { events } = traceTilt(grid, direction);
  return Math.max(0, ...events.map((event) => (event.type === 'merged' ? event.value : 0)));
}

/** Each tile that has an equal neighbour. */
function pairedTiles(grid: Grid): number[] {
  return grid.flatMap((tiles, row) =>
    tiles.filter((tile, col) => tile && (tile === tiles[col + 1] || tile === grid[row + 1]?.[col])),
  );
}

/** The tiles with a larger one on both sides, in their row or their column. */
function trappedTiles(grid: Grid): number {
  const isBetween = (tile: number, a = 0, b = 0): boolean => tile > 0 && a > tile && b > tile;
  return grid.flatMap((tiles, row) =>
    tiles.filter(
      (tile, col) =>
        isBetween(tile, tiles[col - 1], tiles[col + 1]) ||
        isBetween(tile, grid[row - 1]?.[col], grid[row + 1]?.[col]),
    ),
  ).length;
}

/** The plainest difference between the two tilts, the gravest first. */
function reasonFor({ grid, played, best }: TiltFacts): string {
  const [mine, better] = [tilt(grid, played).grid, tilt(grid, best).grid];
  const risk = riskOfEnd(mine);
  if (risk > riskOfEnd(better))
    return risk === 1
      ? 'was certain to end the game'
      : `had a ${Math.round(100 * risk)}% chance of ending the game`;
  const largest = maxTile(grid);
  if (largest >= LEAST_NOTABLE_TILE && isCornered(better) && !isCornered(mine))
    return isCornered(grid)
      ? `pulled the ${largest} out of its corner`
      : `missed the chance to put the ${maxTile(better)} in a corner`;
  const [made, missed] = [largestMerge(grid, played), largestMerge(grid, best)];
  if (missed >= LEAST_NOTABLE_TILE && missed > made) return `missed the merge that makes ${missed}`;
  const pair = Math.max(0, ...pairedTiles(better));
  if (pair >= LEAST_NOTABLE_TILE && pair >= made && pair > Math.max(0, ...pairedTiles(mine)))
    return `left the two ${pair}s apart`;
  const room = emptyCells(mine).length;
  if (room <= grid.length && room < emptyCells(better).length)
    return `left only ${counted(room, 'free cell')}`;
  if (trappedTiles(mine) > trappedTiles(better)) return 'trapped a small tile between larger ones';
  return 'made the next merges harder';
}

/** Such as "Tilting left pulled the 512 out of its corner; up is worth about 3,400 more points." */
export function commentOnTilt(facts: TiltFacts): string {
  const { best, grade, loss, share, source } = facts;
  const played = `Tilting ${facts.played}`;
  if (grade === 'forced') return `${played} was the only move.`;
  if (grade === 'best') return `${played} was best.`;
  if (!isError(facts)) return `${played} was nearly as good as ${best}.`;
  const gain =
    source === 'network'
      ? `is worth about ${roughly(loss)} more points`
      : `looks about ${Math.round(100 * share)}% better, by rule of thumb`;
  return `${played} ${reasonFor(facts)}; ${best} ${gain}.`;
}

/** Such as "The new 4 in row 1, column 2 was bad luck: it cost about 12,000 expected points." */
export function commentOnSpawn(
  { at, value }: PlayedMove['spawn'],
  cost: number,
  source: Advice['source'],
): string {
  const price = source === 'network' ? `: it cost about ${roughly(cost)} expected points` : '';
  return `The new ${value} in row ${at.row + 1}, column ${at.col + 1} was bad luck${price}.`;
}

/** Two significant digits are all that an expectation deserves. */
function roughly(points: number): string {
  return formatNumber(Number(points.toPrecision(2)));
}
