// The daily game's leaderboards: an entry a player a day.
import type { SelectQueryBuilder } from 'kysely';
import type { DailyPlace } from '../../../online/protocol.js';
import type { Day } from '../../../play/daily/day.js';
import { newId } from '../secrets.js';
import type { Database } from './database.js';
import type { Sql, Tables } from './tables.js';

type Entry = Tables['daily_scores'];

export interface RankedScore extends DailyPlace {
  readonly id: string;
  readonly player: string;
  readonly name: string;
}

function standing(sql: Sql, day: Day): SelectQueryBuilder<Tables, 'daily_scores', object> {
  return sql.selectFrom('daily_scores').where('day', '=', day).where('is_removed', '=', 0);
}

/** The best first. Equal scores share a rank, and the earlier is listed first. */
export async function bestScores(
  database: Database,
  day: Day,
  limit: number,
): Promise<RankedScore[]> {
  const rows = await database.read((sql) =>
    standing(sql, day)
      .innerJoin('players', 'players.id', 'player')
      .select(['daily_scores.id', 'player', 'name', 'score'])
      .orderBy('score', 'desc')
      .orderBy('daily_scores.created_at')
      .limit(limit)
      .execute(),
  );
  let rank = 0;
  return rows.map((row, index) => {
    if (row.score !== rows[index - 1]?.score) rank = index + 1;
    return { ...row, rank };
  });
}

export async function countScoresAbove(
  database: Database,
  day: Day,
  score: number,
): Promise<number> {
  const { count } = await database.read((sql) =>
    standing(sql, day)
      .where('score', '>', score)
      .select((all) => all.fn.countAll().as('count'))
      .executeTakeFirstOrThrow(),
  );
  return Number(count);
}

export function entryOf(database: Database, day: Day, player: string): Promise<Entry | undefined> {
  return database.read((sql) =>
    sql
      .selectFrom('daily_scores')
      .selectAll()
      .where('player', '=', player)
      .where('day', '=', day)
      .executeTakeFirst(),
  );
}

/** Does nothing if the player has an entry for that day. */
export async function addEntry(
  database: Database,
  entry: Omit<Entry, 'id' | 'is_removed'>,
): Promise<void> {
  await database.write((sql) =>
    sql
      .insertInto('daily_scores')
      .values({ ...entry, id: newId(), is_removed: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

/** False if there is none with that id. */
export async function removeEntry(database: Database, id: string): Promise<boolean> {
  const { numUpdatedRows } = await database.write((sql) =>
    sql
      .updateTable('daily_scores')
      .set({ is_removed: 1 })
      .where('id', '=', id)
      .executeTakeFirstOrThrow(),
  );
  return numUpdatedRows > 0n;
}
