// What a host's owner can do to its database, whether or not the host is running.
import { unwrap } from '../../core/result.js';
import { quote } from '../../core/text.js';
import type { HostedGame } from '../../online/hosted.js';
import { act, withSeat } from '../../online/referee.js';
import { checkName, nameKey } from '../../scores/name.js';
import { announceLostPushes } from './heartbeat.js';
import { refusal } from './refusals.js';
import { newId } from './secrets.js';
import type { Database } from './store/database.js';
import { gameIn, gameWith } from './store/game-reads.js';
import { updateGame } from './store/game-writes.js';

/** What stands in for a name that was removed. */
export const NAMELESS = 'Player';
const PAGE = 1000;

export interface ListedPlayer {
  readonly id: string;
  readonly name: string;
  readonly since: string;
  readonly games: number;
}

/** The newest first. `part` is any part of a name. */
export async function listPlayers(
  database: Database,
  part: string,
  limit: number,
): Promise<ListedPlayer[]> {
  const key = nameKey(part);
  const rows = await database.read((sql) =>
    sql
      .selectFrom('players')
      .select(['id', 'name', 'created_at'])
      .select((player) =>
        player
          .selectFrom('seats')
          .select((seats) => seats.fn.countAll().as('count'))
          .whereRef('player', '=', 'players.id')
          .as('games'),
      )
      .$if(key !== '', (all) =>
        all.where((row) =>
          row(
            row.fn('replace', ['name_key', row.val(key), row.val('')]),
            '<>',
            row.ref('name_key'),
          ),
        ),
      )
      .orderBy('created_at', 'desc')
      .limit(limit)
      .execute(),
  );
  return rows.map(({ id, name, created_at, games }) => ({
    id,
    name,
    since: new Date(created_at).toISOString(),
    games: Number(games),
  }));
}

async function rewrite(
  database: Database,
  id: string,
  change: (game: HostedGame, now: number) => HostedGame,
): Promise<void> {
  for (;;) {
    const before = await gameWith(database, 'id', id);
    if (!before) return;
    const { paused, latest } = await database.read((sql) =>
      sql
        .selectFrom('host')
        .select('paused')
        .select((host) =>
          host
            .selectFrom('processes')
            .select((all) => all.fn.max('beat_at').as('latest'))
            .as('latest'),
        )
        .executeTakeFirstOrThrow(),
    );
    const date = Date.now();
    const now = Math.max(date, latest ?? 0) - paused;
    const after = { ...change(before, now), version: before.version + 1 };
    if (await updateGame(database, before, after, { now, date, openGames: Infinity })) return;
  }
}

/** Resigns the player's games and takes their name off all. Returns how many games they were in. */
export async function removePlayer(database: Database, id: string): Promise<number> {
  const { numDeletedRows } = await database.atomically(async (sql) => {
    await sql.deleteFrom('daily_scores').where('player', '=', id).execute();
    return sql.deleteFrom('players').where('id', '=', id).executeTakeFirstOrThrow();
  });
  const seats = await database.read((sql) =>
    sql.selectFrom('seats').select('game').where('player', '=', id).execute(),
  );
  if (!numDeletedRows && seats.length === 0) {
    throw refusal('not-found', `No player has the id ${quote(id)}.`);
  }
  for (const seat of seats) {
    await rewrite(database, seat.game, (game, now) => {
      const resigned = act(game, { id, name: NAMELESS }, { type: 'resign' }, { now, newId });
      return withSeat(resigned.ok ? resigned.value : game, id, () => ({ name: NAMELESS }));
    });
  }
  await database.write(announceLostPushes);
  return seats.length;
}

/** Bans a name, and replaces it among the players and in all games. */
export async function removeName(
  database: Database,
  name: string,
): Promise<{ players: number; games: number }> {
  const key = nameKey(unwrap(checkName(name)));
  const { numUpdatedRows } = await database.atomically(async (sql) => {
    await sql
      .insertInto('banned_names')
      .values({ name_key: key })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return sql
      .updateTable('players')
      .set({ name: NAMELESS, name_key: nameKey(NAMELESS) })
      .where('name_key', '=', key)
      .executeTakeFirstOrThrow();
  });
  // A player may since have taken another name, so every game has to be searched for this one.
  const bearers = ({ seats }: HostedGame): string[] =>
    seats.flatMap((seat) => (seat && nameKey(seat.name) === key ? [seat.id] : []));
  let games = 0;
  for await (const found of everyGame(database)) {
    if (bearers(found).length === 0) continue;
    games++;
    await rewrite(database, found.id, (game) =>
      bearers(game).reduce((each, id) => withSeat(each, id, () => ({ name: NAMELESS })), game),
    );
  }
  await database.write(announceLostPushes);
  return { players: Number(numUpdatedRows), games };
}

async function* everyGame(database: Database): AsyncGenerator<HostedGame> {
  for (let last: string | undefined = ''; last !== undefined;) {
    const after: string = last;
    const page = await database.read((sql) =>
      sql
        .selectFrom('games')
        .select('state')
        .where('id', '>', after)
        .orderBy('id')
        .limit(PAGE)
        .execute()
        .then((rows) => rows.map(gameIn)),
    );
    yield* page;
    last = page.at(-1)?.id;
  }
}

/** Lifts a ban. False if there was none. */
export async function allowName(database: Database, name: string): Promise<boolean> {
  const { numDeletedRows } = await database.write((sql) =>
    sql.deleteFrom('banned_names').where('name_key', '=', nameKey(name)).executeTakeFirstOrThrow(),
  );
  return numDeletedRows > 0n;
}
