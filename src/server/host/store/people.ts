// Whom a player has played, the score between them, and whom they have blocked.
import { standingOf } from '../../../online/referee.js';
import { PEOPLE_LISTED } from '../../../online/limits.js';
import type { Person } from '../../../online/people.js';
import type { Player } from '../../../online/protocol.js';
import { refusal } from '../refusals.js';
import { inChunks, type Database } from './database.js';
import { gamesNewerThan } from './game-reads.js';
import type { Sql } from './tables.js';

/** The standing of a seat in a game that counts for nobody. */
const UNCOUNTED = -1;

/**
 * Copies each finished game's result into its seats, once. Doing it when the score is first asked
 * for spares every game's end a write, and a migration from reading every game.
 */
async function countGames(database: Database, player: string): Promise<void> {
  const uncounted = await database.read((sql) =>
    sql
      .selectFrom('seats')
      .select('game')
      .where('player', '=', player)
      .where('ended_at', 'is not', null)
      .where('standing', 'is', null)
      .execute(),
  );
  for (const some of inChunks(uncounted)) {
    const games = await gamesNewerThan(database, new Map(some.map(({ game }) => [game, 0])));
    const seats = games.flatMap((game) =>
      game.seats.flatMap((seat, index) => (seat ? { game, seat, index } : [])),
    );
    const count =
      ({ game, seat, index }: (typeof seats)[number]) =>
      (sql: Sql) =>
        sql
          .updateTable('seats')
          .set({ standing: standingOf(game, index) ?? UNCOUNTED, kind: game.game })
          .where('game', '=', game.id)
          .where('player', '=', seat.id)
          .execute();
    // In one order, so that two players who ask at once cannot each wait for the other's locks.
    seats.sort((a, b) => (a.game.id + a.seat.id < b.game.id + b.seat.id ? -1 : 1));
    await database.atomically(async (sql) => {
      for (const seat of seats) await count(seat)(sql);
    });
  }
}

function meetings(sql: Sql, player: string) {
  return sql
    .selectFrom('seats as own')
    .innerJoin('seats as other', 'other.game', 'own.game')
    .innerJoin('players', 'players.id', 'other.player')
    .where('own.player', '=', player)
    .where('other.player', '<>', player)
    .where('own.standing', '>', UNCOUNTED)
    .where('other.standing', '>', UNCOUNTED);
}

/** The latest first, and then anyone else who is blocked. */
export async function peopleOf(database: Database, player: string): Promise<Person[]> {
  await countGames(database, player);
  const [games, blocked] = await database.read(async (sql) => [
    await meetings(sql, player)
      .select(['id', 'name', 'own.kind', 'own.standing as own', 'other.standing as other'])
      .orderBy('own.ended_at', 'desc')
      .execute(),
    await sql
      .selectFrom('blocks')
      .innerJoin('players', 'players.id', 'blocked')
      .select(['id', 'name'])
      .where('player', '=', player)
      .execute(),
  ]);
  const blockedIds = new Set(blocked.map(({ id }) => id));
  const people = new Map<string, { -readonly [Field in keyof Person]: Person[Field] }>();
  const personOf = ({ id, name }: Player, lastGame: string | null) => {
    const isBlocked = blockedIds.has(id);
    if (!people.has(id))
      people.set(id, { id, name, wins: 0, losses: 0, draws: 0, lastGame, isBlocked });
    return people.get(id)!;
  };
  for (const { own, other, kind, ...who } of games) {
    personOf(who, kind)[own === other ? 'draws' : own! > other! ? 'wins' : 'losses']++;
  }
  for (const who of blocked) personOf(who, null);
  return [...people.values()].filter(({ isBlocked }, index) => isBlocked || index < PEOPLE_LISTED);
}

export async function refuseIfBlocked(sql: Sql, player: string, by: string): Promise<void> {
  const blocks = await sql
    .selectFrom('blocks')
    .select('player')
    .where('player', '=', by)
    .where('blocked', '=', player)
    .execute();
  if (blocks.length > 0) throw refusal('blocked', 'This player is not taking games from you.');
}

/** Only someone who has finished a game with them may challenge a player: the lobby shows ids. */
export async function challengeable(database: Database, by: string, id: string): Promise<Player> {
  await countGames(database, by);
  return database.read(async (sql) => {
    const met = await meetings(sql, by)
      .select(['id', 'name'])
      .where('other.player', '=', id)
      .limit(1)
      .executeTakeFirst();
    if (!met) throw refusal('not-played', 'You can challenge only someone you have played.');
    await refuseIfBlocked(sql, by, id);
    return met;
  });
}

export function setBlock(
  database: Database,
  player: string,
  blocked: string,
  isBlocked: boolean,
): Promise<void> {
  return database.atomically(async (sql) => {
    await sql
      .deleteFrom('blocks')
      .where('player', '=', player)
      .where('blocked', '=', blocked)
      .execute();
    if (!isBlocked) return;
    const found = await sql.selectFrom('players').select('id').where('id', '=', blocked).execute();
    if (found.length === 0 || blocked === player)
      throw refusal('not-found', 'This host has no such player.', { what: 'player' });
    await sql
      .insertInto('blocks')
      .values({ player, blocked })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}
