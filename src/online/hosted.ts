// A hosted game as the database holds it, and the steps that both kinds of game share.
import type { StoredState2048 } from '../games/2048/record.js';
import type { Position } from '../games/mancala/position.js';
import type { MancalaRecord } from '../games/mancala/record.js';
import { fail, ok, type Result } from '../core/result.js';
import { INVITATION_LIFE_MS, UNPLAYED_GAME_LIFE_MS } from './limits.js';
import type {
  GameResult,
  GameStatus,
  Greeting,
  OfferKind,
  Player,
  TimeControl,
} from './protocol.js';

/** What the rules need from outside. */
export interface Moment {
  /** Host time. */
  readonly now: number;
  /** Text that nobody can guess, in the form of a game's id. */
  fresh(): string;
}

export interface Seat extends Player {
  readonly greetings: number;
  /** The keys of this player's latest writes. */
  readonly keys: readonly string[];
}

interface Hosted<Sitter> {
  readonly id: string;
  readonly code: string | null;
  readonly version: number;
  readonly status: GameStatus;
  readonly inviter: string;
  readonly listed: boolean;
  readonly seats: readonly Sitter[];
  readonly result: GameResult | null;
  /** The host time at which the game changes by itself. */
  readonly deadline: number | null;
  /** Wins are by player. */
  readonly series: {
    readonly number: number;
    readonly wins: Readonly<Record<string, number>>;
    readonly draws: number;
  };
  readonly greeting: {
    readonly by: string;
    readonly say: Greeting;
    readonly number: number;
  } | null;
  readonly next: string | null;
}

export interface HostedMancala extends Hosted<Seat | null> {
  readonly game: 'mancala';
  readonly record: MancalaRecord;
  readonly position: Position;
  /** A digit a move: the seat in which its player sits now. */
  readonly movers: string;
  readonly pie: boolean;
  /** The number of moves before the swap. */
  readonly swappedAt: number | null;
  readonly clock: (TimeControl & { readonly left: number[]; readonly runs: boolean }) | null;
  /**
   * What the mover's clock showed when each move's turn came, for a take-back. It ends with the
   * last move, and lacks the first ones of a game that was stored without it.
   */
  readonly leftBefore?: readonly number[] | undefined;
  readonly offer: { readonly kind: OfferKind; readonly seat: number } | null;
  /** The last offer, if the other player has turned it down. */
  readonly declined?: { readonly kind: OfferKind; readonly seat: number } | undefined;
  /** The offers made since the last move, each as its seat and kind. None may be made twice. */
  readonly offered: readonly string[];
}

export interface Run {
  readonly moves: string;
  readonly state: StoredState2048;
  readonly done: boolean;
}

export interface HostedRace extends Hosted<Seat> {
  readonly game: '2048';
  readonly size: number;
  readonly seconds: number;
  readonly capacity: number;
  /** Drawn at the countdown, so that until then there is nothing to leak. */
  readonly seed: string | null;
  readonly startsAt: number | null;
  readonly runs: readonly Run[];
}

export type HostedGame = HostedMancala | HostedRace;

export function seatFor({ id, name }: Player): Seat {
  return { id, name, greetings: 0, keys: [] };
}

export function playersOf({ seats }: HostedGame): string[] {
  return seats.flatMap((seat) => (seat ? [seat.id] : []));
}

/** The fields of any game that waits for players. */
export function invited(
  id: string,
  inviter: Player,
  listed: boolean,
  now: number,
): Omit<Hosted<never>, 'seats'> {
  return {
    id,
    code: null,
    version: 1,
    status: 'waiting',
    inviter: inviter.id,
    listed,
    result: null,
    deadline: now + INVITATION_LIFE_MS,
    series: { number: 1, wins: {}, draws: 0 },
    greeting: null,
    next: null,
  };
}

/** Ends a game that was played, and counts it in its series. */
export function ended<Game extends HostedGame>(game: Game, result: GameResult): Game {
  const { number, wins, draws } = game.series;
  const winner = result.winner === null ? undefined : game.seats[result.winner]!.id;
  const series = winner
    ? { number, wins: { ...wins, [winner]: (wins[winner] ?? 0) + 1 }, draws }
    : { number, wins, draws: draws + (result.reason === 'abandoned' ? 0 : 1) };
  return { ...game, status: 'over', result, series, code: null, deadline: null };
}

/** Ends a game that counts for nobody. */
export function calledOff<Game extends HostedGame>(
  game: Game,
  reason: 'cancelled' | 'expired',
  now: number,
): Game {
  const deadline = now + UNPLAYED_GAME_LIFE_MS;
  return { ...game, status: 'over', result: { winner: null, reason }, code: null, deadline };
}

export const NO_REMATCH = fail(
  'no-rematch',
  'A rematch follows a game that was played to its end.',
);

export function wasPlayed({ result }: HostedGame): boolean {
  return result !== null && result.reason !== 'cancelled' && result.reason !== 'expired';
}

export function whilePlaying({ status }: HostedGame): Result<void> {
  if (status === 'playing') return ok(undefined);
  return status === 'over'
    ? fail('game-over', 'The game is over.')
    : fail('not-started', 'The game has not started yet.');
}
