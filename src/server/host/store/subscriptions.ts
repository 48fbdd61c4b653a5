// Where each device that asked for notifications takes them.
import type { Subscription } from '../../../online/requests.js';
import { inChunks, type Database } from './database.js';
import type { Tables } from './tables.js';

export type Subscriber = Tables['subscriptions'] & { readonly player: string };

export async function subscribe(
  database: Database,
  device: string,
  { endpoint, keys }: Subscription,
  subject: string,
): Promise<void> {
  const row = { endpoint, ...keys, subject };
  await database.write((sql) =>
    sql
      .insertInto('subscriptions')
      .values({ device, ...row })
      .onConflict((conflict) => conflict.column('device').doUpdateSet(row))
      .execute(),
  );
}

/** With an `endpoint`, a subscription that has since been replaced stays. */
export async function unsubscribe(
  database: Database,
  device: string,
  endpoint?: string,
): Promise<void> {
  await database.write((sql) =>
    sql
      .deleteFrom('subscriptions')
      .where('device', '=', device)
      .$if(endpoint !== undefined, (all) => all.where('endpoint', '=', endpoint!))
      .execute(),
  );
}

export async function subscribersAmong(
  database: Database,
  players: readonly string[],
): Promise<Subscriber[]> {
  const found: Subscriber[] = [];
  for (const ids of inChunks([...new Set(players)])) {
    const rows = await database.read((sql) =>
      sql
        .selectFrom('devices')
        .innerJoin('subscriptions', 'device', 'devices.id')
        .selectAll('subscriptions')
        .select('player')
        .where('player', 'in', ids)
        .execute(),
    );
    found.push(...rows);
  }
  return found;
}
