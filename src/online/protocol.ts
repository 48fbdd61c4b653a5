// What a host says: its games as everyone sees them, its other answers, and its socket's events.
import type { Failure } from '../core/result.js';
import type { Grid } from '../games/2048/grid.js';
import type { Record2048 } from '../games/2048/record.js';
import type { MancalaRecord } from '../games/mancala/record.js';

export const API_PATH = '/api/v1';
/** On every answer: host time, in milliseconds. It stands still while the host is down. */
export const TIME_HEADER = 'tiltsow-time';
/** Names a write, so that sending it again changes nothing. */
export const KEY_HEADER = 'idempotency-key';

/** All that players can say to each other. */
export const GREETINGS = {
  hello: 'Hello!',
  luck: 'Good luck!',
  nice: 'Nice move!',
  oops: 'Oops!',
  thanks: 'Thank you!',
  played: 'Well played!',
  bye: 'I have to go.',
} as const;
export type Greeting = keyof typeof GREETINGS;

export const OFFER_KINDS = ['draw', 'takeback', 'rematch'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

export type GameStatus = 'waiting' | 'playing' | 'over';

export const REASONS = [
  'stones',
  'score',
  'resign',
  'time',
  'agreement',
  'abandoned',
  'cancelled',
  'expired',
] as const;

export interface GameResult {
  /** A seat, or null when nobody won. */
  readonly winner: number | null;
  /**
   * `cancelled` is an invitation that was withdrawn or a game that was called off, and `expired` an
   * invitation that nobody took: these count for nobody. `abandoned` is a game that stood for months.
   */
  readonly reason: (typeof REASONS)[number];
}

export interface TimeControl {
  readonly seconds: number;
  readonly increment: number;
  /** Whether a player's clock waits until they have moved once. */
  readonly waits: boolean;
}

export interface SharedView {
  readonly id: string;
  /** Eight digits to read aloud, until the game is over. */
  readonly code: string | null;
  readonly status: GameStatus;
  /** Grows with every change. */
  readonly version: number;
  /** Names, South first. Null is a Mancala seat that is still free. */
  readonly seats: readonly (string | null)[];
  /** The player's id for each seat. */
  readonly players: readonly (string | null)[];
  /** The seat of the player who invited. */
  readonly inviter: number;
  readonly listed: boolean;
  readonly result: GameResult | null;
  /** It is being played, and fewer than two players have moved. */
  readonly canAbort: boolean;
  /** This game's number in its run of rematches, and the wins by seat, this game's included. */
  readonly series: { readonly number: number; readonly wins: number[]; readonly draws: number };
  /** The latest greeting. `number` counts them, so that each is shown once. */
  readonly greeting: {
    readonly seat: number;
    readonly say: Greeting;
    readonly number: number;
  } | null;
  /** The id of the rematch. */
  readonly next: string | null;
}

export interface MancalaView extends SharedView {
  readonly game: 'mancala';
  readonly record: MancalaRecord;
  /** The seat to move, while the game is played. */
  readonly turn: number | null;
  /** `open`: North may swap now. `used`: the seats were exchanged. */
  readonly pie: 'off' | 'ahead' | 'open' | 'used' | 'passed';
  readonly offer: {
    readonly kind: OfferKind;
    readonly seat: number;
    /** How many of the other player's moves a take-back would undo too. */
    readonly replies?: number;
  } | null;
  /** The last offer, if the other player has turned it down in so many words. */
  readonly declined: { readonly kind: OfferKind; readonly seat: number } | null;
  /** By seat: whether that player has a move to take back. */
  readonly canTakeBack: readonly boolean[];
  readonly clock:
    | (TimeControl & {
        /** Milliseconds by seat, as of the last move. */
        readonly left: readonly number[];
        /** The host time at which the seat to move loses, if its clock runs. */
        readonly deadline: number | null;
      })
    | null;
}

export interface RunView {
  readonly grid: Grid;
  readonly score: number;
  /** How many moves the host has replayed. */
  readonly ply: number;
  /** Out of moves, or stopped by choice. */
  readonly done: boolean;
  /** The moves, once the race is over. */
  readonly moves?: string;
}

export interface RaceView extends SharedView {
  readonly game: '2048';
  /** The opening that all share. It has a seed from the countdown on, and never any moves. */
  readonly record: Record2048;
  readonly seconds: number;
  readonly capacity: number;
  /** The host times at which the countdown and the race end. */
  readonly startsAt: number | null;
  readonly endsAt: number | null;
  /** By seat; empty before the countdown. */
  readonly runs: readonly RunView[];
}

export type GameView = MancalaView | RaceView;

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** What a device keeps to stay the same player. The token is a secret. */
export interface Identity extends Player {
  readonly token: string;
}

export interface Lobby {
  readonly waiting: readonly GameView[];
  readonly playing: readonly GameView[];
}

export interface DailyPlace {
  readonly score: number;
  /** Equal scores share one. */
  readonly rank: number;
}

export interface DailyBoard {
  readonly seed: string;
  readonly top: readonly (DailyPlace & { readonly name: string; readonly isOwn?: boolean })[];
  readonly entries: number;
  /** Absent until the player who asks has entered a score; null if the host's owner removed it. */
  readonly own?: DailyPlace | null;
}

export interface About {
  /** Where friends reach the host, when that may differ from the address that was asked. */
  readonly addresses: readonly string[];
}

/** Which of a host's parts answer. Without `push`, moves arrive up to a second late. */
export interface Health {
  readonly database: boolean;
  readonly push: boolean;
}

export interface Presence {
  readonly game: string;
  /** The ids of the game's players who are watching it. */
  readonly players: readonly string[];
  /** Orders reports about one game: the greatest is the truth. */
  readonly at: number;
}

export interface HostEvents {
  game(game: GameView, time: number): void;
  presence(presence: Presence): void;
  health(health: Health): void;
  refused(refusal: { readonly game: string; readonly error: Failure }): void;
}

export interface ClientEvents {
  /** With a player's token, they count as present. */
  watch(game: string, token?: string): void;
  unwatch(game: string): void;
}
