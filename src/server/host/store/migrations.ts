// The steps from an empty database to today's. A step that was released is never edited.
import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import { FailureError } from '../../../core/result.js';
import type { Sql } from './tables.js';

// Times are doubles, which both drivers return as numbers.
const STEPS: Record<string, readonly string[]> = {
  '001-players-and-games': [
    `create table players (id text primary key, token_hash text not null unique,
       name text not null, name_key text not null, created_at double precision not null)`,
    'create index players_by_name on players (name_key)',
    'create table banned_names (name_key text primary key)',
    `create table games (id text primary key, version integer not null, state text not null,
       deadline double precision, code text, lobby text, inviter text not null,
       created_at double precision not null)`,
    'create index games_by_deadline on games (deadline) where deadline is not null',
    'create unique index games_by_code on games (code) where code is not null',
    'create index games_in_lobby on games (lobby, created_at) where lobby is not null',
    `create table seats (game text not null, player text not null, ended_at double precision,
       primary key (game, player))`,
    'create index seats_by_player on seats (player, ended_at)',
    'create table host (paused double precision not null, nudge integer not null)',
    'insert into host values (0, 0)',
    `create table processes (id text primary key, beat_at double precision not null,
       pushes integer not null, has_left integer not null)`,
    'create table sockets (id text primary key, process text not null, address text not null)',
    'create index sockets_by_address on sockets (address)',
    `create table presence (id text primary key, process text not null, game text not null,
       player text not null)`,
    'create index presence_by_game on presence (game)',
  ],
  '002-daily-scores': [
    `create table daily_scores (id text primary key, day text not null, player text not null,
       moves text not null, score integer not null, is_removed integer not null,
       created_at double precision not null)`,
    'create unique index daily_scores_by_player on daily_scores (player, day)',
    'create index daily_scores_by_rank on daily_scores (day, is_removed, score)',
  ],
};

function migrationOf(statements: readonly string[]): Migration {
  return {
    async up(db: Kysely<unknown>): Promise<void> {
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  };
}

export async function migrate(db: Sql): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(STEPS).map(([name, statements]) => [name, migrationOf(statements)]),
  );
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    const message = 'it is from a newer tiltsow. Update tiltsow to open it';
    throw new FailureError({ code: 'newer-format', message });
  }
  if (error) throw error;
}
