// The record of a 2048 game, and replaying one.
import * as v from 'valibot';
import { JavaRandom, RANDOM_STATES, seededRandom } from '../../core/random.js';
import { RECORD_FIELDS, RECORD_FORMAT, unknownRule } from '../../core/record.js';
import { fail, type Result } from '../../core/result.js';
import { wholeNumber } from '../../core/stored.js';
import { resume, startTimeline, type Snapshot } from '../../core/timeline.js';
import { GAME_2048, openingState, type State2048, type Timeline2048 } from './game.js';
import { isTile, MAX_SIZE, MIN_SIZE, STANDARD_SIZE, type Grid } from './grid.js';

export const MAX_SEED_LENGTH = 1000;

/** A state as JSON. Without `random`, the record's seed supplies it. */
export interface StoredState2048 {
  readonly grid: Grid;
  readonly score?: number;
  readonly random?: number;
}

export interface Record2048 {
  readonly format: typeof RECORD_FORMAT;
  readonly game: '2048';
  readonly rules?: { readonly size?: number };
  readonly seed?: string;
  /** Replaces the two opening spawns. */
  readonly start?: StoredState2048;
  /** `L`, `U`, `R` or `D` for each move. */
  readonly moves: string;
}

export const GRID_SCHEMA = v.pipe(
  v.array(
    v.array(
      v.pipe(
        v.number(),
        v.check((value) => value === 0 || isTile(value), 'a tile is a power of two, from 2 up'),
      ),
    ),
  ),
  v.check(
    (rows) =>
      rows.length >= MIN_SIZE &&
      rows.length <= MAX_SIZE &&
      rows.every((row) => row.length === rows.length),
    `a grid is square, from ${MIN_SIZE}×${MIN_SIZE} to ${MAX_SIZE}×${MAX_SIZE}`,
  ),
);

export const STATE_2048_SCHEMA = v.object({
  grid: GRID_SCHEMA,
  score: v.optional(wholeNumber(0)),
  random: v.optional(wholeNumber(0, RANDOM_STATES - 1)),
});

export const RECORD_2048_SCHEMA = v.object({
  ...RECORD_FIELDS,
  game: v.literal('2048'),
  rules: v.optional(
    v.strictObject({ size: v.optional(wholeNumber(MIN_SIZE, MAX_SIZE)) }, unknownRule),
  ),
  seed: v.optional(
    v.pipe(
      v.union([v.string(), wholeNumber(Number.MIN_SAFE_INTEGER)]),
      v.transform(String),
      v.maxLength(MAX_SEED_LENGTH),
    ),
  ),
  start: v.optional(STATE_2048_SCHEMA),
});

export function record2048(size: number, seed: string, moves = ''): Record2048 {
  return { format: RECORD_FORMAT, game: '2048', rules: { size }, seed, moves };
}

export function sizeOf({ rules, start }: Record2048): number {
  return rules?.size ?? start?.grid.length ?? STANDARD_SIZE;
}

export function storeState({ grid, score, random }: State2048): StoredState2048 {
  return random instanceof JavaRandom ? { grid, score, random: random.state } : { grid, score };
}

export function restoreState({ grid, score = 0, random }: StoredState2048, seed = '0'): State2048 {
  return {
    grid,
    score,
    random: random === undefined ? seededRandom(seed) : new JavaRandom(random),
  };
}

/** Plays a record through. Trusted snapshots spare replaying the moves before them. */
export function replay2048(
  record: Record2048,
  snapshots: readonly Snapshot<State2048>[] = [],
): Result<Timeline2048> {
  const { start, seed, moves } = record;
  const size = sizeOf(record);
  if (start && start.grid.length !== size) {
    return fail(
      'damaged',
      `The record's rules say size ${size}, but its start has ${start.grid.length} rows.`,
    );
  }
  if (seed === undefined && start?.random === undefined && (!start || moves !== '')) {
    return fail('damaged', 'The record has no "seed", so its spawns cannot be replayed.');
  }
  const first = start ? restoreState(start, seed) : openingState(size, seededRandom(seed!));
  return resume(startTimeline(GAME_2048, first), moves, snapshots);
}
