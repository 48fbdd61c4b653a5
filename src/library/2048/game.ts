// The rules of 2048 for programs, with checked arguments, and a whole game as an immutable value.
import {
  randomFrom as sourceOver,
  seededRandom,
  type RandomSource,
  type Seed,
} from '../../core/random.js';
import type { Result } from '../../core/result.js';
import { advance, redo, startTimeline, undo } from '../../core/timeline.js';
import {
  GAME_2048,
  openingState,
  type Event2048,
  type Timeline2048,
} from '../../games/2048/rules/game.js';
import * as grids from '../../games/2048/rules/grid.js';
import {
  maxTile,
  MIN_SIZE,
  STANDARD_SIZE,
  WINNING_TILE,
  type Grid,
} from '../../games/2048/rules/grid.js';
import * as notation from '../../games/2048/rules/notation.js';
import * as tilts from '../../games/2048/rules/tilt.js';
import type { Direction, Tilted } from '../../games/2048/rules/tilt.js';
import { checkGrid, checkText, orRefuse, refuse } from '../checks.js';

/**
 * Slides and merges every tile toward one wall. Returns a new grid, and spawns nothing.
 * Throws a RangeError for a bad grid or direction.
 */
export function tilt(grid: Grid, direction: Direction): Tilted {
  orRefuse(checkGrid(grid));
  return tilts.tilt(grid, direction);
}

/** True when no tilt can change the grid. Throws a RangeError for a bad grid. */
export function isGameOver(grid: Grid): boolean {
  orRefuse(checkGrid(grid));
  return grids.isGameOver(grid);
}

/** Reads a board file. A failure names the line and the cause. */
export function parseGrid(text: string): Result<Grid> {
  const checked = checkText(text);
  return checked.ok ? notation.parseGrid(text) : checked;
}

/** A seed, or a random source of your own, and the number of rows (4 by default). */
export type GameOptions = { readonly size?: number } & (
  { readonly seed: Seed } | { readonly random: RandomSource }
);

type AnyOptions = Partial<{ size: number; seed: Seed; random: RandomSource }>;

/** A game so far. Its methods return a new game, or this one when nothing changes. */
export interface Game2048 {
  /** None with a random source of your own. */
  readonly seed: string | undefined;
  readonly size: number;
  readonly grid: Grid;
  readonly score: number;
  /** `L`, `U`, `R` or `D` for each move played. */
  readonly moves: string;
  /** What the latest move did. */
  readonly events: readonly Event2048[];
  /** True once the grid holds 2048 or more. Play may go on. */
  readonly won: boolean;
  readonly over: boolean;
  move(direction: Direction): Game2048;
  undo(): Game2048;
  redo(): Game2048;
}

function isRandomSource(random: RandomSource | null): boolean {
  return typeof random?.nextInt === 'function' && typeof random.nextDouble === 'function';
}

function gameOf(timeline: Timeline2048, seed: string | undefined): Game2048 {
  const { grid, score } = timeline.state;
  const follow = (next: Timeline2048): Game2048 => (next === timeline ? game : gameOf(next, seed));
  const game: Game2048 = {
    seed,
    size: grid.length,
    grid,
    score,
    moves: timeline.moves,
    events: timeline.events,
    won: maxTile(grid) >= WINNING_TILE,
    over: grids.isGameOver(grid),
    move(direction) {
      const next = advance(timeline, direction);
      return next.ok ? gameOf(next.value, seed) : game;
    },
    undo: () => follow(undo(timeline)),
    redo: () => follow(redo(timeline)),
  };
  return game;
}

/** A game after its two opening spawns. Throws a RangeError for a size below 2, or no seed. */
export function newGame(options: GameOptions): Game2048 {
  const { size = STANDARD_SIZE, seed, random }: AnyOptions = options ?? {};
  if ((seed ?? random) === undefined)
    refuse('Give a seed, or a source such as { random: randomFrom(Math.random) }.');
  if (random !== undefined && !isRandomSource(random))
    refuse('"random" is not a random source. randomFrom makes one from a function.');
  if (!Number.isInteger(size) || size < MIN_SIZE)
    refuse(`The size is a whole number from ${MIN_SIZE} up, not ${size}.`);
  const opening = openingState(size, random ?? seededRandom(seed!));
  return gameOf(startTimeline(GAME_2048, opening), random ? undefined : String(seed));
}

/** A source over a function such as `Math.random`. It remembers its draws, so undo cannot re-roll. */
export function randomFrom(generate: () => number): RandomSource {
  if (typeof generate !== 'function') refuse('Give a function, such as Math.random.');
  return sourceOver(generate);
}
