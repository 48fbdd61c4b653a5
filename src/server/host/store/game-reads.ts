// Finding games. Each query follows an index, however many games are stored.
import type { HostedGame } from '../../../online/hosted.js';
import { inChunks, type Database } from './database.js';

const LISTED_GAMES = 50;
/** How long the lobby shows an invitation whose inviter is not connected. */
const UNATTENDED_MS = 120_000;
const DUE_AT_ONCE = 200;

function parse({ state }: { state: string }): HostedGame {
  return JSON.parse(state) as HostedGame;
}

export async function gameWith(
  database: Database,
  column: 'id' | 'code',
  value: string,
): Promise<HostedGame | undefined> {
  const row = await database.read((sql) =>
    sql.selectFrom('games').select('state').where(column, '=', value).executeTakeFirst(),
  );
  return row && parse(row);
}

/** The games that are newer than the versions given by id. */
export async function gamesNewerThan(
  database: Database,
  versions: ReadonlyMap<string, number>,
): Promise<HostedGame[]> {
  const newer: HostedGame[] = [];
  for (const ids of inChunks([...versions.keys()])) {
    const rows = await database.read((sql) =>
      sql.selectFrom('games').select(['id', 'version', 'state']).where('id', 'in', ids).execute(),
    );
    newer.push(...rows.filter(({ id, version }) => version > (versions.get(id) ?? 0)).map(parse));
  }
  return newer;
}

export function dueGames(
  database: Database,
  now: number,
): Promise<{ id: string; deadline: number | null }[]> {
  return database.read((sql) =>
    sql
      .selectFrom('games')
      .select(['id', 'deadline'])
      .where('deadline', '<=', now)
      .orderBy('deadline')
      .limit(DUE_AT_ONCE)
      .execute(),
  );
}

/** The newest first. */
export async function lobbyGames(
  database: Database,
  lobby: 'waiting' | 'playing',
  now: number,
): Promise<HostedGame[]> {
  const rows = await database.read((sql) =>
    sql
      .selectFrom('games')
      .select('state')
      .where('lobby', '=', lobby)
      .where((game) =>
        game.or([
          game('created_at', '>', now - UNATTENDED_MS),
          game.exists(
            game
              .selectFrom('presence')
              .select('presence.id')
              .whereRef('game', '=', 'games.id')
              .$if(lobby === 'waiting', (present) => present.whereRef('player', '=', 'inviter')),
          ),
        ]),
      )
      .orderBy('created_at', 'desc')
      .limit(LISTED_GAMES)
      .execute(),
  );
  return rows.map(parse);
}

/** All that are open, then the latest that are over. */
export async function gamesOf(database: Database, player: string): Promise<HostedGame[]> {
  const rows = await database.read(async (sql) => {
    const own = sql
      .selectFrom('seats')
      .innerJoin('games', 'games.id', 'seats.game')
      .select(['id', 'state'])
      .where('player', '=', player);
    return [
      ...(await own.where('ended_at', 'is', null).orderBy('created_at', 'desc').execute()),
      ...(await own
        .where('ended_at', 'is not', null)
        .orderBy('ended_at', 'desc')
        .limit(LISTED_GAMES)
        .execute()),
    ];
  });
  // A game may end between the two queries.
  return [...new Map(rows.map((row) => [row.id, row])).values()].map(parse);
}
