// The host's tables, as they are after the last migration.
import type { Kysely } from 'kysely';

export interface Tables {
  players: { id: string; token_hash: string; name: string; name_key: string; created_at: number };
  banned_names: { name_key: string };
  /** `state` is the whole game as JSON. The other columns only help to find it. */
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
  /** One row. `paused` is how far host time is behind; a new `nudge` means that pushes were lost. */
  host: { paused: number; nudge: number };
  processes: { id: string; beat_at: number; pushes: number; has_left: number };
  sockets: { id: string; process: string; address: string };
  presence: { id: string; process: string; game: string; player: string };
}

export type Sql = Kysely<Tables>;
export type Work<T> = (sql: Sql) => Promise<T>;

/** What differs between SQLite and PostgreSQL. Writes settle once they are on disk. */
export interface Backend {
  readonly sql: Sql;
  /** Runs one statement. */
  write<T>(work: Work<T>): Promise<T>;
  /** Runs several, and undoes them if `work` throws. */
  atomically<T>(work: Work<T>): Promise<T>;
  /** Runs the migrator so that it changes everything or nothing, and one process at a time. */
  migrating<T>(work: Work<T>): Promise<T>;
  backUp(file: string): Promise<void>;
  close(): Promise<void>;
}
