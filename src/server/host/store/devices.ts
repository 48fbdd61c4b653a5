// A player's devices. Each has a token of its own, of which only the hash is stored.
import { sql as raw } from 'kysely';
import { REMOVAL_MEMORY_MS } from '../../../online/limits.js';
import type { Devices, PairedDevice } from '../../../online/people.js';
import type { Player } from '../../../online/protocol.js';
import { refusal } from '../refusals.js';
import { hashOf, newId } from '../secrets.js';
import { inChunks, type Database } from './database.js';
import type { Sql } from './tables.js';

const SEEN_EVERY_MS = 3_600_000;

export type DeviceLabel = Pick<PairedDevice, 'browser' | 'system'>;

/** Whom a token stands for. */
export interface Device {
  readonly id: string;
  readonly player: Player;
  readonly seenAt: number;
}

/** Every move asks this, and plain SQL costs less than the query builder. */
export async function findDevice(sql: Sql, token: string): Promise<Device | undefined> {
  const { rows } = await raw<{ id: string; player: string; name: string; seen_at: number }>`
    select devices.id, player, name, seen_at from devices join players on players.id = player
    where token_hash = ${hashOf(token)}`.execute(sql);
  const [row] = rows;
  return row && { id: row.id, player: { id: row.player, name: row.name }, seenAt: row.seen_at };
}

export function deviceWithToken(database: Database, token: string): Promise<Device | undefined> {
  return database.read((sql) => findDevice(sql, token));
}

/** Why a token that has no device is refused. */
export async function refusalOfToken(database: Database, token = ''): Promise<Error> {
  const removed = await database.read((sql) =>
    sql.selectFrom('removed_devices').selectAll().where('token_hash', '=', hashOf(token)).execute(),
  );
  return removed.length > 0
    ? refusal('device-removed', 'This device was removed. To use it again, join with a code.')
    : refusal('bad-token', 'This host does not know you. Enter your name again.');
}

export async function addDevice(
  sql: Sql,
  player: string,
  token: string,
  label: DeviceLabel,
  date: number,
): Promise<string> {
  const id = newId();
  await sql
    .insertInto('devices')
    .values({ id, player, token_hash: hashOf(token), ...label, added_at: date, seen_at: date })
    .execute();
  return id;
}

/** Writes at most once an hour. A device from before they were listed gets its label here. */
export async function noteSeen(
  database: Database,
  { id, seenAt }: Device,
  label: DeviceLabel,
  date: number,
): Promise<void> {
  if (date - seenAt < SEEN_EVERY_MS) return;
  await database.write((sql) =>
    sql
      .updateTable('devices')
      .set({ seen_at: date, ...label })
      .where('id', '=', id)
      .execute(),
  );
}

export function listDevices(database: Database, { id, player }: Device): Promise<Devices> {
  return database.read(async (sql) => {
    const rows = await sql
      .selectFrom('devices')
      .select(['id', 'browser', 'system', 'added_at as addedAt', 'seen_at as seenAt'])
      .where('player', '=', player.id)
      .orderBy('added_at')
      .orderBy('id')
      .execute();
    const codes = await sql
      .selectFrom('codes')
      .select('kind')
      .where('player', '=', player.id)
      .where('kind', '=', 'recovery')
      .execute();
    const devices = rows.map((row) => ({ ...row, isThis: row.id === id }));
    return { devices, hasRecoveryCode: codes.length > 0 };
  });
}

/** The player of each of these devices that still exists. */
export async function playersOfDevices(
  database: Database,
  devices: readonly string[],
): Promise<Map<string, string>> {
  const players = new Map<string, string>();
  for (const ids of inChunks([...new Set(devices)])) {
    const rows = await database.read((sql) =>
      sql.selectFrom('devices').select(['id', 'player']).where('id', 'in', ids).execute(),
    );
    for (const { id, player } of rows) players.set(id, player);
  }
  return players;
}

/** False if the player has no such device. */
export async function removeDevice(
  sql: Sql,
  player: string,
  id: string,
  date: number,
): Promise<boolean> {
  const removed = await sql
    .deleteFrom('devices')
    .where('id', '=', id)
    .where('player', '=', player)
    .returning('token_hash')
    .executeTakeFirst();
  if (!removed) return false;
  await sql.deleteFrom('subscriptions').where('device', '=', id).execute();
  await sql
    .insertInto('removed_devices')
    .values({ token_hash: removed.token_hash, player, removed_at: date })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return true;
}

export async function forgetOldRemovals(sql: Sql, date: number): Promise<void> {
  await sql
    .deleteFrom('removed_devices')
    .where('removed_at', '<', date - REMOVAL_MEMORY_MS)
    .execute();
}
