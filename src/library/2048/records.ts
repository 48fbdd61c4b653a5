// Writing, reading and reviewing the record of a 2048 game, for programs.
import { localEngine } from '../../games/2048/judge/local-engine.js';
import type { Seed } from '../../core/random.js';
import { RECORD_FORMAT } from '../../core/record.js';
import { ok, type Result } from '../../core/result.js';
import { createAdvisor } from '../../games/2048/engine/advisor.js';
import { covers } from '../../games/2048/engine/networks.js';
import { STANDARD_SIZE, type Grid } from '../../games/2048/rules/grid.js';
import { KIND_2048 } from '../../games/2048/kind.js';
import { playedMoves } from '../../games/2048/rules/played-moves.js';
import {
  replay2048,
  sizeOf,
  TILES_FORMAT,
  type Record2048,
  type StoredState2048,
} from '../../games/2048/rules/record.js';
import type { Direction } from '../../games/2048/rules/tilt.js';
import { networksOf, type WeightsOptions } from './weights.js';
import { orRefuse, refuse } from '../checks.js';
import { readGameOf, reviewGame, type RecordReview, type WithPlayers } from '../review.js';

export type Review = RecordReview<Direction>;

export interface GameToRecord extends WithPlayers, Pick<Record2048, 'tiles' | 'times'> {
  /** The one that `newGame` was given. */
  readonly seed?: Seed | undefined;
  readonly size?: number;
  /** In place of the two opening tiles. Its `seed` is that of the tiles after it. */
  readonly start?: StoredState2048 & { readonly seed?: string };
  /** As a `Game2048` has them. */
  readonly moves: string;
}

export interface RecordedGame extends GameToRecord {
  /** Only where `newGame` gives this game for it: not for an edited start, or listed tiles. */
  readonly seed: string | undefined;
  readonly size: number;
  /** After the last move. */
  readonly grid: Grid;
  readonly score: number;
  /** Each move with the grid before it, made as they are asked for. */
  steps(): Iterable<{ readonly grid: Grid; readonly direction: Direction }>;
}

/** Reads a record, a save or a finished game, and plays it through. */
export function parseRecord(text: string): Result<RecordedGame> {
  const read = readGameOf(KIND_2048, text);
  if (!read.ok) return read;
  const { record, players } = read.value;
  const replayed = replay2048(record);
  if (!replayed.ok) return replayed;
  const { moves, state } = replayed.value;
  const { start, seed, tiles = '', times } = record;
  const listsTiles = record.format === TILES_FORMAT;
  return ok({
    seed: start || listsTiles ? undefined : seed,
    size: sizeOf(record),
    ...(start && { start: { ...start, ...(seed !== undefined && { seed }) } }),
    ...(listsTiles && { tiles }),
    ...(times && { times }),
    ...(players.length > 0 && { players }),
    moves,
    grid: state.grid,
    score: state.score,
    steps: () => playedMoves(replayed.value),
  });
}

/** A record as one line of JSON. Throws a RangeError for a game that cannot be played. */
export function formatRecord(game: GameToRecord): string {
  const { start, moves, tiles, times, players } = game ?? {};
  if (typeof moves !== 'string') refuse('A record needs the "moves" of its game, as letters.');
  if ('rules' in game) refuse('"rules" would be ignored. Give the "size" beside the "moves".');
  const { seed = start?.seed, size = start?.grid?.length ?? STANDARD_SIZE } = game;
  if ((seed ?? tiles ?? start ?? null) === null)
    refuse('A record needs the "seed" of its game. One with a random source of its own has none.');
  const text = JSON.stringify({
    format: tiles === undefined ? RECORD_FORMAT : TILES_FORMAT,
    game: '2048',
    rules: { size },
    seed: seed?.toString(),
    start: start && { grid: start.grid, score: start.score, random: start.random },
    moves,
    tiles,
    times,
    players,
  });
  orRefuse(parseRecord(text));
  return text;
}

/** Judges every move, as `tiltsow review --json` does. It thinks in the calling thread. */
export async function reviewRecord(
  text: string,
  options: WeightsOptions = {},
): Promise<Result<Review>> {
  const read = readGameOf(KIND_2048, text);
  if (!read.ok) return read;
  const networks = networksOf(options);
  if (!networks.ok) return networks;
  const advisor = createAdvisor(networks.value);
  const isTrained = async (size: number): Promise<boolean> => covers(networks.value, size);
  return reviewGame(read.value, { '2048': localEngine(() => advisor, isTrained) });
}
