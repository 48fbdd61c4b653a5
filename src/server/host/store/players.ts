// Players: a name, and the hash of a token.
import { unwrap } from '../../../core/result.js';
import type { Identity, Player } from '../../../online/protocol.js';
import { checkName, nameKey } from '../../../scores/name.js';
import { refusal } from '../refusals.js';
import { hashOf, newId, newToken } from '../secrets.js';
import type { Database } from './database.js';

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

export async function addPlayer(database: Database, typed: string): Promise<Identity> {
  const named = await allowedName(database, typed);
  const [id, token] = [newId(), newToken()];
  const row = { id, ...named, token_hash: hashOf(token), created_at: Date.now() };
  await database.write((sql) => sql.insertInto('players').values(row).execute());
  return { id, name: named.name, token };
}

/** Games that the player is already in keep the old name. */
export async function renamePlayer(database: Database, id: string, typed: string): Promise<Player> {
  const named = await allowedName(database, typed);
  await database.write((sql) =>
    sql.updateTable('players').set(named).where('id', '=', id).execute(),
  );
  return { id, name: named.name };
}

export function playerWithToken(database: Database, token: string): Promise<Player | undefined> {
  return database.read((sql) =>
    sql
      .selectFrom('players')
      .select(['id', 'name'])
      .where('token_hash', '=', hashOf(token))
      .executeTakeFirst(),
  );
}
