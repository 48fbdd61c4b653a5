// One player on several devices: codes, joining, removing a device, and deleting the player.
import type { HostedGame } from '../../online/hosted.js';
import { MAX_DEVICES, type SyncSpace } from '../../online/limits.js';
import type { CodeOwner, JoinCode } from '../../online/people.js';
import type { Identity } from '../../online/protocol.js';
import { deletePlayer, mergePlayer, settle, unsettled } from './departures.js';
import { refusal } from './refusals.js';
import { newToken, tokenFrom } from './secrets.js';
import type { Signals } from './signals.js';
import { addCode, findCode, forgetOldCodes, wrongCode } from './store/codes.js';
import type { Database } from './store/database.js';
import {
  addDevice,
  findDevice,
  forgetOldRemovals,
  removeDevice,
  type Device,
  type DeviceLabel,
} from './store/devices.js';
import { lockPlayer } from './store/players.js';
import type { Sql } from './store/tables.js';

export interface AccountsPorts {
  readonly database: Database;
  readonly signals: Signals;
  readonly space: SyncSpace;
  /** Known only to the host. */
  readonly secret: string;
  /** The system's clock. */
  date(): number;
  onChange(game: HostedGame): void;
}

export interface Joining {
  readonly code: string;
  /** That of the player whom the device is now, if any. */
  readonly token: string | undefined;
  /** The request's idempotency key. */
  readonly key: string | undefined;
  readonly label: DeviceLabel;
}

export interface Joined {
  readonly identity: Identity;
  readonly device: string;
}

function changing(): Error {
  return refusal('busy', 'The player is changing. Try again.');
}

/** Locks a device's player, and makes sure that the device was not removed or merged just before. */
async function lockAs(sql: Sql, { id, player }: Device): Promise<void> {
  await lockPlayer(sql, player.id);
  const found = await sql.selectFrom('devices').select('player').where('id', '=', id).execute();
  if (found[0]?.player !== player.id) throw changing();
}

export class Accounts {
  readonly #ports: AccountsPorts;
  #leftOver: readonly string[] = [];

  constructor(ports: AccountsPorts) {
    this.#ports = ports;
  }

  /** The same `secret` gives the same code, so that a request's copy does not end the first's. */
  newCode(device: Device, kind: 'pairing' | 'recovery', secret = newToken()): Promise<JoinCode> {
    const wanted = { player: device.player.id, kind, made_by: device.id };
    return this.#ports.database.atomically(async (sql) => {
      await lockAs(sql, device);
      return addCode(sql, wanted, `${this.#ports.secret} ${secret}`, this.#ports.date());
    });
  }

  async ownerOf(typed: string): Promise<CodeOwner> {
    const code = await this.#ports.database.read((sql) => findCode(sql, typed, this.#ports.date()));
    if (code.used_by !== null) throw wrongCode();
    return { id: code.player, name: code.name, kind: code.kind };
  }

  async join(joining: Joining): Promise<Joined> {
    const { database, signals } = this.#ports;
    // A guess is refused without a write.
    const { player } = await database.read((sql) =>
      findCode(sql, joining.code, this.#ports.date()),
    );
    const { merged, ...joined } = await database.atomically((sql) =>
      this.#join(sql, player, joining),
    );
    if (merged) await this.#settle(merged);
    signals.send(player);
    return joined;
  }

  /** The codes that a device made end with it, unless it leaves by itself: it may have been stolen. */
  async remove(by: Device, id: string): Promise<void> {
    const { database, signals } = this.#ports;
    await database.atomically(async (sql) => {
      await lockAs(sql, by);
      if (!(await removeDevice(sql, by.player.id, id, this.#ports.date())))
        throw refusal('not-found', 'You have no such device.', { what: 'device' });
      if (id === by.id) return;
      await sql
        .deleteFrom('codes')
        .where('player', '=', by.player.id)
        .where('made_by', '=', id)
        .execute();
    });
    signals.send(by.player.id);
  }

  async delete(device: Device): Promise<void> {
    await this.#ports.database.atomically(async (sql) => {
      await lockAs(sql, device);
      await deletePlayer(sql, device.player.id);
    });
    await this.#settle(device.player.id);
  }

  /** Finishes the departures that were already there at the last call, as after a crash. */
  async finishDepartures(): Promise<void> {
    const before = this.#leftOver;
    this.#leftOver = await unsettled(this.#ports.database);
    for (const player of this.#leftOver) if (before.includes(player)) await this.#settle(player);
  }

  forgetExpired(): Promise<void> {
    return this.#ports.database.atomically(async (sql) => {
      await forgetOldCodes(sql, this.#ports.date());
      await forgetOldRemovals(sql, this.#ports.date());
    });
  }

  async #settle(player: string): Promise<void> {
    const ports = this.#ports;
    ports.signals.send(player);
    await settle(ports.database, player, ports.date(), (game) => ports.onChange(game));
  }

  async #join(sql: Sql, heir: string, joining: Joining): Promise<Joined & { merged?: string }> {
    const { secret, space } = this.#ports;
    const date = this.#ports.date();
    const known = joining.token ? await findDevice(sql, joining.token) : undefined;
    for (const id of [heir, known?.player.id ?? heir].toSorted()) await lockPlayer(sql, id);
    const code = await findCode(sql, joining.code, date);
    // A request that is sent again comes to the same token, and so finds its own device.
    const fresh = joining.key ? tokenFrom(`${secret} ${code.hash} ${joining.key}`) : newToken();
    const token = known ? joining.token! : fresh;
    const own = await findDevice(sql, token);
    const identity = { id: heir, name: code.name, token };
    if (code.player !== heir) throw changing();
    if (own?.player.id === heir && (code.used_by ?? own.id) === own.id)
      return { identity, device: own.id };
    if (code.used_by !== null) throw wrongCode();
    if (own?.player.id !== known?.player.id) throw changing();

    if (own) await mergePlayer(sql, own.player.id, heir, space);
    const device = own?.id ?? (await addDevice(sql, heir, token, joining.label, date));
    const others = await sql
      .selectFrom('devices')
      .select('id')
      .where('player', '=', heir)
      .where('id', '<>', device)
      .orderBy('seen_at', 'desc')
      .execute();
    const surplus = others.slice(MAX_DEVICES - 1);
    if (surplus.length > 0 && code.kind === 'pairing') {
      const message = `A player has at most ${MAX_DEVICES} devices. Remove one first.`;
      throw refusal('too-many-devices', message, { most: MAX_DEVICES });
    }
    // Someone who needs to recover may have no device from which to remove another.
    for (const { id } of surplus) await removeDevice(sql, heir, id, date);
    if (code.kind !== 'recovery')
      await sql
        .updateTable('codes')
        .set({ used_by: device })
        .where('hash', '=', code.hash)
        .execute();
    return { identity, device, ...(own && { merged: own.player.id }) };
  }
}
