// Writing games. Each write is conditional on the version that was read, and says if it was made.
import { playersOf, type HostedGame } from '../../../online/hosted.js';
import { storedText } from '../../../online/stored-game.js';
import { refusal } from '../refusals.js';
import { newCode } from '../secrets.js';
import type { Database } from './database.js';
import { gameIn } from './game-reads.js';
import type { Sql, Tables } from './tables.js';

export interface WriteContext {
  /** Host time. */
  readonly now: number;
  /** The same moment by the calendar. */
  readonly date: number;
  readonly openGames: number;
}

function lobbyOf({ listed, status }: HostedGame): Tables['games']['lobby'] {
  return listed && status !== 'over' ? status : null;
}

async function seat(
  sql: Sql,
  game: string,
  players: string[],
  context: WriteContext,
): Promise<void> {
  for (const player of players.toSorted()) {
    // Writing the player's row locks it, so that two processes cannot both count one game short.
    const { numUpdatedRows } = await sql
      .updateTable('players')
      .set((row) => ({ name: row.ref('name') }))
      .where('id', '=', player)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw refusal('player-gone', 'That player is no longer on this host.');
    const { open } = await sql
      .selectFrom('seats')
      .select((rows) => rows.fn.countAll().as('open'))
      .where('player', '=', player)
      .where('ended_at', 'is', null)
      .executeTakeFirstOrThrow();
    if (Number(open) >= context.openGames) {
      throw refusal(
        'too-many-games',
        `A player has at most ${context.openGames} open games. Finish or cancel one first.`,
      );
    }
    await sql.insertInto('seats').values({ game, player, ended_at: null }).execute();
  }
}

/** Gives the game a free code. If its id is taken, returns the game that has it. */
export async function insertGame(
  sql: Sql,
  wanted: HostedGame,
  context: WriteContext,
): Promise<HostedGame> {
  for (;;) {
    const game = { ...wanted, code: newCode() };
    const { id, version, deadline, code, inviter } = game;
    const row = { id, version, deadline, code, inviter, created_at: context.now };
    const { numInsertedOrUpdatedRows } = await sql
      .insertInto('games')
      .values({ ...row, state: storedText(game), lobby: lobbyOf(game) })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (numInsertedOrUpdatedRows) {
      await seat(sql, id, playersOf(game), context);
      if (game.status === 'waiting') {
        const expires_at = context.date + deadline! - context.now;
        await sql.insertInto('invitations').values({ game: id, expires_at }).execute();
      }
      return game;
    }
    const taken = await sql.selectFrom('games').select('state').where('id', '=', id).execute();
    if (taken[0]) return gameIn(taken[0]);
  }
}

async function updateState(sql: Sql, before: HostedGame, after: HostedGame): Promise<boolean> {
  const { numUpdatedRows } = await sql
    .updateTable('games')
    .set({ version: after.version, deadline: after.deadline, state: storedText(after) })
    .where('id', '=', before.id)
    .where('version', '=', before.version)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function forgetInvitation(sql: Sql, game: string): Promise<void> {
  await sql.deleteFrom('invitations').where('game', '=', game).execute();
}

/** `rematch` is made in the same commit. */
export function updateGame(
  database: Database,
  before: HostedGame,
  after: HostedGame,
  context: WriteContext,
  rematch?: HostedGame,
): Promise<boolean> {
  const { id, status, code } = after;
  const [had, has] = [playersOf(before), playersOf(after)];
  if (status === before.status && had.length === has.length && !rematch) {
    return database.write((sql) => updateState(sql, before, after));
  }
  return database.atomically(async (sql) => {
    if (!(await updateState(sql, before, after))) return false;
    await sql
      .updateTable('games')
      .set({ code, lobby: lobbyOf(after) })
      .where('id', '=', id)
      .execute();
    await seat(
      sql,
      id,
      has.filter((player) => !had.includes(player)),
      context,
    );
    if (has.length < had.length) {
      await sql.deleteFrom('seats').where('game', '=', id).where('player', 'not in', has).execute();
    }
    if (status === 'over' && before.status !== 'over') {
      await sql
        .updateTable('seats')
        .set({ ended_at: context.now })
        .where('game', '=', id)
        .execute();
    }
    if (before.status === 'waiting' && status !== 'waiting') await forgetInvitation(sql, id);
    if (rematch) await insertGame(sql, rematch, context);
    return true;
  });
}

export function deleteGame(database: Database, id: string): Promise<void> {
  return database.atomically(async (sql) => {
    await sql.deleteFrom('games').where('id', '=', id).execute();
    await sql.deleteFrom('seats').where('game', '=', id).execute();
  });
}
