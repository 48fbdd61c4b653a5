// Players: an id and a name.
import { unwrap } from '../../../core/result.js';
import type { Identity, Player } from '../../../online/protocol.js';
import { checkName, nameKey } from '../../../scores/name.js';
import { refusal } from '../refusals.js';
import { newId, newToken } from '../secrets.js';
import type { Database } from './database.js';
import { addDevice, type DeviceLabel } from './devices.js';
import type { Sql } from './tables.js';

async function allowedName(
  database: Database,
  typed: string,
): Promise<{ name: string; name_key: string }> {
  const name = unwrap(checkName(typed));
  const key = nameKey(name);
  const banned = await database.read((sql) =>
    sql.selectFrom('banned_names').selectAll().where('name_key', '=', key).executeTakeFirst(),
  );
  if (banned) throw refusal('banned-name', 'This host does not allow that name. Choose another.');
  return { name, name_key: key };
}

export async function addPlayer(
  database: Database,
  typed: string,
  label: DeviceLabel,
  date: number,
): Promise<{ identity: Identity; device: string }> {
  const named = await allowedName(database, typed);
  const [id, token] = [newId(), newToken()];
  const device = await database.atomically(async (sql) => {
    await sql
      .insertInto('players')
      .values({ id, ...named, created_at: Date.now() })
      .execute();
    return addDevice(sql, id, token, label, date);
  });
  return { identity: { id, name: named.name, token }, device };
}

/** Games that the player is already in keep the old name. */
export async function renamePlayer(database: Database, id: string, typed: string): Promise<Player> {
  const named = await allowedName(database, typed);
  await database.write((sql) =>
    sql.updateTable('players').set(named).where('id', '=', id).execute(),
  );
  return { id, name: named.name };
}

/** Writing a player's row locks it until the transaction ends. False if there is no such player. */
export async function lockPlayer(sql: Sql, id: string): Promise<boolean> {
  const { numUpdatedRows } = await sql
    .updateTable('players')
    .set((row) => ({ name: row.ref('name') }))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}
