// The host's tables, as they are after the last migration.
import type { Kysely } from 'kysely';

export interface Tables {
  players: { id: string; token_hash: string; name: string; name_key: string; created_at: number };
  banned_names: { name_key: string };
  /** `state` is the whole game, as a versioned document. The other columns only help to find it. */
  games: {
    id: string;
    version: number;
    state: string;
    deadline: number | null;
    code: string | null;
    lobby: 'waiting' | 'playing' | null;
    inviter: string;
    created_at: number;
  };
  /** The games that wait for players. They expire by the calendar, even while host time stands still. */
  invitations: { game: string; expires_at: number };
  seats: { game: string; player: string; ended_at: number | null };
  /** One that the owner removed stays, so that its player cannot send another. */
  daily_scores: {
    id: string;
    day: string;
    player: string;
    moves: string;
    score: number;
    is_removed: number;
    created_at: number;
  };
  /** One row. `paused` is the total length of all outages. `nudge` grows when pushes may have been lost. */
  host: { paused: number; nudge: number; address_key: string };
  processes: { id: string; beat_at: number; pushes: number; has_left: number };
  /** `address` is the start of a keyed hash. */
  sockets: { id: string; process: string; address: string };
  presence: { id: string; process: string; game: string; player: string };
  tiltsow_migrations: { name: string };
}

export const TABLE_NAMES = Object.keys({
  players: 0,
  banned_names: 0,
  games: 0,
  invitations: 0,
  seats: 0,
  daily_scores: 0,
  host: 0,
  processes: 0,
  sockets: 0,
  presence: 0,
  tiltsow_migrations: 0,
} satisfies Record<keyof Tables, 0>);

export type Sql = Kysely<Tables>;
export type Work<T> = (sql: Sql) => Promise<T>;

/** What differs between SQLite and PostgreSQL. Writes settle once they are on disk. */
export interface Backend {
  readonly sql: Sql;
  /** Runs one statement. */
  write<T>(work: Work<T>): Promise<T>;
  /** Runs several, and undoes them if `work` throws. */
  atomically<T>(work: Work<T>): Promise<T>;
  /** The names of all its tables, whichever program made them. */
  tableNames(sql: Sql): Promise<string[]>;
  /** As `atomically`, for one process at a time, and however long it takes. */
  migrating(work: Work<void>): Promise<void>;
  /** Sets the database up for use, once it is known to be a host's. Nothing changes it before that. */
  claim(): void;
  isDamage(error: unknown): boolean;
  /** Reads the whole database, without holding anything up, and rejects if it is damaged. */
  check(): Promise<void>;
  backUp(file: string): Promise<void>;
  close(): Promise<void>;
}
