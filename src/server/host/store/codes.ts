// The codes that let another device in: for pairing, to write down, and from the host's owner.
import { PAIRING_LIFE_MS, RECOVERY_LINK_LIFE_MS } from '../../../online/limits.js';
import {
  formatJoinCode,
  PAIRING_CODE_LENGTH,
  parseJoinCode,
  RECOVERY_CODE_LENGTH,
} from '../../../online/links.js';
import type { JoinCode } from '../../../online/people.js';
import { refusal } from '../refusals.js';
import { hashOf, joinCodeFrom } from '../secrets.js';
import type { Sql, Tables } from './tables.js';

export type CodeKind = Tables['codes']['kind'];

const KINDS = {
  pairing: { length: PAIRING_CODE_LENGTH, lifeMs: PAIRING_LIFE_MS },
  recovery: { length: RECOVERY_CODE_LENGTH, lifeMs: null },
  link: { length: RECOVERY_CODE_LENGTH, lifeMs: RECOVERY_LINK_LIFE_MS },
} satisfies Record<CodeKind, object>;

export function wrongCode(): Error {
  return refusal('wrong-code', 'That code does not work. It may be mistyped, used or too old.');
}

/** Ends the player's other unused codes of its kind. The same `secret` gives the same code. */
export async function addCode(
  sql: Sql,
  wanted: Pick<Tables['codes'], 'player' | 'kind' | 'made_by'>,
  secret: string,
  date: number,
): Promise<JoinCode> {
  const { length, lifeMs } = KINDS[wanted.kind];
  const code = joinCodeFrom(`${wanted.kind} ${secret}`, length);
  const hash = hashOf(code);
  await sql
    .deleteFrom('codes')
    .where('player', '=', wanted.player)
    .where('kind', '=', wanted.kind)
    .where('used_by', 'is', null)
    .where('hash', '<>', hash)
    .execute();
  await sql
    .insertInto('codes')
    .values({ hash, ...wanted, expires_at: lifeMs && date + lifeMs, used_by: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { player, expires_at } = await sql
    .selectFrom('codes')
    .select(['player', 'expires_at'])
    .where('hash', '=', hash)
    .executeTakeFirstOrThrow();
  if (player !== wanted.player) throw refusal('stale', 'That code was taken. Ask for another.');
  const seconds = expires_at && Math.max(0, Math.floor((expires_at - date) / 1000));
  return { code: formatJoinCode(code), seconds };
}

/** A code that has not run out, used or not, with its player's name. */
export async function findCode(
  sql: Sql,
  typed: string,
  date: number,
): Promise<Tables['codes'] & { name: string }> {
  const row = await sql
    .selectFrom('codes')
    .innerJoin('players', 'players.id', 'player')
    .selectAll('codes')
    .select('name')
    .where('hash', '=', hashOf(parseJoinCode(typed) ?? ''))
    .executeTakeFirst();
  if (!row || (row.expires_at ?? Infinity) <= date) throw wrongCode();
  return row;
}

export async function forgetOldCodes(sql: Sql, date: number): Promise<void> {
  await sql.deleteFrom('codes').where('expires_at', '<=', date).execute();
}
