// Each player's synced rows, which the host stores without reading them.
import { sql as raw } from 'kysely';
import {
  MAX_ROW_SIZE,
  SYNC_BATCH_SIZE,
  type SyncAnswer,
  type SyncRequest,
} from '../../../core/sync.js';
import type { SyncSpace } from '../../../online/limits.js';
import {
  answerSync,
  EMPTY_HEAD,
  sumAfter,
  type Head,
  type NumberedRow,
  type SyncStore,
} from '../../../player/sync/server.js';
import { refusal } from '../refusals.js';
import { inChunks, type Database } from './database.js';
import { lockPlayer } from './players.js';
import type { Sql } from './tables.js';

async function headOf(sql: Sql, player: string): Promise<Head> {
  const row = await sql
    .selectFrom('sync_heads')
    .selectAll()
    .where('player', '=', player)
    .executeTakeFirst();
  if (!row) return EMPTY_HEAD;
  const readers = JSON.parse(row.readers) as Head['readers'];
  return { last: row.last, sum: row.checksum, rows: row.row_count, size: row.size, readers };
}

async function addToTotal(sql: Sql, change: number): Promise<void> {
  if (change === 0) return;
  await sql
    .updateTable('sync_total')
    .set((total) => ({ size: total('size', '+', change) }))
    .execute();
}

async function saveHead(sql: Sql, player: string, head: Head): Promise<void> {
  const { last, sum: checksum, rows: row_count, size } = head;
  const row = { last, checksum, row_count, size, readers: JSON.stringify(head.readers) };
  await sql
    .insertInto('sync_heads')
    .values({ player, ...row })
    .onConflict((conflict) => conflict.column('player').doUpdateSet(row))
    .execute();
}

/** Stops one row past a full answer, which shows that more follow: `most` rows could be 100 MB. */
async function rowsAfter(
  sql: Sql,
  player: string,
  number: number,
  most: number,
): Promise<NumberedRow[]> {
  const later = sql
    .selectFrom('sync_rows')
    .where('player', '=', player)
    .where('number', '>', number)
    .orderBy('number');
  let [count, size] = [0, 0];
  for (const { length } of await later.select('length').limit(most).execute()) {
    count++;
    if (size >= SYNC_BATCH_SIZE) break;
    size += length;
  }
  return later.select(['key', 'number', 'version', 'text']).limit(count).execute();
}

function storeOf(sql: Sql, player: string, before: Head): SyncStore {
  return {
    head: () => Promise.resolve(before),
    after: (number, most) => rowsAfter(sql, player, number, most),
    async find(keys) {
      const rows = await sql
        .selectFrom('sync_rows')
        .select(['key', 'version', 'length'])
        .where('player', '=', player)
        .where('key', 'in', keys)
        .execute();
      return new Map(rows.map((row) => [row.key, row]));
    },
    async write(rows, head) {
      for (const some of inChunks(rows)) {
        await sql
          .insertInto('sync_rows')
          .values(some.map((row) => ({ player, ...row, length: row.text.length })))
          .onConflict((conflict) =>
            conflict.columns(['player', 'key']).doUpdateSet((row) => ({
              number: row.ref('excluded.number'),
              version: row.ref('excluded.version'),
              length: row.ref('excluded.length'),
              text: row.ref('excluded.text'),
            })),
          )
          .execute();
      }
      await saveHead(sql, player, head);
      await addToTotal(sql, head.size - before.size);
    },
  };
}

/** The answer, if the head alone gives it. So a sync with nothing to do takes no lock. */
async function idleAnswer(head: Head, request: SyncRequest): Promise<SyncAnswer | undefined> {
  let isIdle = true;
  const needed = <T>(nothing: T): Promise<T> => {
    isIdle = false;
    return Promise.resolve(nothing);
  };
  const store: SyncStore = {
    head: () => Promise.resolve(head),
    after: () => needed([]),
    find: () => needed(new Map()),
    write: () => needed(undefined),
  };
  const answer = await answerSync(store, request);
  return isIdle ? answer : undefined;
}

export async function syncRows(
  database: Database,
  player: string,
  request: SyncRequest,
  space: SyncSpace,
): Promise<SyncAnswer> {
  if (request.writes.length === 0) {
    const idle = await idleAnswer(await database.read((sql) => headOf(sql, player)), request);
    if (idle) return idle;
  }
  return database.atomically(async (sql) => {
    // The player was merged or deleted just now. The next try finds out which.
    if (!(await lockPlayer(sql, player)))
      throw refusal('busy', 'The player is changing. Try again.');
    const total = await sql.selectFrom('sync_total').select('size').executeTakeFirstOrThrow();
    return answerSync(storeOf(sql, player, await headOf(sql, player)), request, {
      rowSize: MAX_ROW_SIZE,
      rows: space.rowsAPlayer,
      size: space.sizeAPlayer,
      isHostFull: total.size >= space.sizeOfAll,
    });
  });
}

/** For each of these devices that still exists, its player and the checksum of their rows. */
export async function sumsOfDevices(
  database: Database,
  devices: readonly string[],
): Promise<Map<string, { player: string; sum: number }>> {
  const sums = new Map<string, { player: string; sum: number }>();
  for (const ids of inChunks([...new Set(devices)])) {
    const rows = await database.read((sql) =>
      sql
        .selectFrom('devices')
        .leftJoin('sync_heads', 'sync_heads.player', 'devices.player')
        .select(['id', 'devices.player', 'checksum'])
        .where('id', 'in', ids)
        .execute(),
    );
    for (const { id, player, checksum } of rows) sums.set(id, { player, sum: checksum ?? 0 });
  }
  return sums;
}

/** `kept` is the size of those that were just given to another player. */
export async function deleteRows(sql: Sql, player: string, kept = 0): Promise<void> {
  const { size } = await headOf(sql, player);
  await sql.deleteFrom('sync_rows').where('player', '=', player).execute();
  await sql.deleteFrom('sync_heads').where('player', '=', player).execute();
  await addToTotal(sql, kept - size);
}

/** Gives the heir the rows whose keys they lack. Only a device can merge the others, from its copy. */
export async function handOverRows(
  sql: Sql,
  player: string,
  heir: string,
  space: SyncSpace,
): Promise<void> {
  const [from, to] = [await headOf(sql, player), await headOf(sql, heir)];
  const taken = sql
    .selectFrom('sync_rows as theirs')
    .select('theirs.key')
    .where('theirs.player', '=', heir)
    .where(raw<boolean>`theirs.key = sync_rows.key`);
  const moved = await sql
    .updateTable('sync_rows')
    .set((row) => ({ player: heir, number: row('number', '+', to.last) }))
    .where('player', '=', player)
    .where((row) => row.not(row.exists(taken)))
    .returning(['key', 'version', 'length'])
    .execute();
  const size = moved.reduce((sum, { key, length }) => sum + key.length + length, 0);
  if (moved.length > 0) {
    const head = {
      ...to,
      last: to.last + from.last,
      sum: moved.reduce((sum, { key, version }) => sumAfter(sum, key, undefined, version), to.sum),
      rows: to.rows + moved.length,
      size: to.size + size,
    };
    if (head.rows > space.rowsAPlayer || head.size > space.sizeAPlayer)
      throw refusal('player-full', 'Together, the two players would have more than one may keep.');
    await saveHead(sql, heir, head);
  }
  await deleteRows(sql, player, size);
}
