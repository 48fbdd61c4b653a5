// Writing, reading and reviewing the record of a 2048 game, for programs.
import { localEngine } from '../coach/review/2048/local-engine.js';
import type { GameReview } from '../coach/review/json.js';
import type { Seed } from '../core/random.js';
import { ok, type Result } from '../core/result.js';
import { createAdvisor } from '../engines/2048/advisor.js';
import { covers } from '../engines/2048/networks.js';
import { STANDARD_SIZE, type Grid } from '../games/2048/grid.js';
import { playedMoves } from '../games/2048/played-moves.js';
import { record2048, replay2048, sizeOf, TILES_FORMAT } from '../games/2048/record.js';
import type { Direction } from '../games/2048/tilt.js';
import { networksOf, type WeightsOptions } from './2048-weights.js';
import { orRefuse, refuse } from './checks.js';
import { readGameOf, reviewGame } from './review.js';

export type Review = GameReview<Direction>;

export interface GameToRecord {
  /** The one that `newGame` was given. */
  readonly seed: Seed;
  readonly size?: number;
  /** As a `Game2048` has them. */
  readonly moves: string;
}

export interface RecordedGame {
  /** Only where `newGame` gives this game for it: not for an edited start, or listed tiles. */
  readonly seed: string | undefined;
  readonly size: number;
  readonly moves: string;
  /** After the last move. */
  readonly grid: Grid;
  readonly score: number;
  /** Each move with the grid before it, made as they are asked for. */
  steps(): Iterable<{ readonly grid: Grid; readonly direction: Direction }>;
}

/** Reads a record, a save or a finished game, and plays it through. */
export function parseRecord(text: string): Result<RecordedGame> {
  const read = readGameOf('2048', text);
  if (!read.ok) return read;
  const { record } = read.value;
  const replayed = replay2048(record);
  if (!replayed.ok) return replayed;
  const { moves, state } = replayed.value;
  return ok({
    seed: record.start || record.format === TILES_FORMAT ? undefined : record.seed,
    size: sizeOf(record),
    moves,
    grid: state.grid,
    score: state.score,
    steps: () => playedMoves(replayed.value),
  });
}

/** A record as one line of JSON. Throws a RangeError for a game that cannot be played. */
export function formatRecord(game: GameToRecord): string {
  const { seed, size = STANDARD_SIZE, moves } = game ?? {};
  if (seed === undefined || seed === null || typeof moves !== 'string')
    refuse('A record needs the "seed" of its game, and its "moves" as letters.');
  const text = JSON.stringify(record2048(size, String(seed), moves));
  orRefuse(parseRecord(text));
  return text;
}

/** Judges every move, as `tiltsow review --json` does. It thinks in the calling thread. */
export async function reviewRecord(
  text: string,
  options: WeightsOptions = {},
): Promise<Result<Review>> {
  const read = readGameOf('2048', text);
  if (!read.ok) return read;
  const networks = networksOf(options);
  if (!networks.ok) return networks;
  const advisor = createAdvisor(networks.value);
  const isTrained = async (size: number): Promise<boolean> => covers(networks.value, size);
  return reviewGame(read.value, { '2048': localEngine(() => advisor, isTrained) });
}
