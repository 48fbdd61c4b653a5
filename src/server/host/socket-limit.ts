// Limits the number of sockets from one address, counted over all processes.
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { refusal } from './refusals.js';
import { newId } from './secrets.js';
import type { Database } from './store/database.js';
import { SharedRows } from './store/shared-rows.js';

/** How long a handshake that has not finished counts as a socket. */
const HANDSHAKE_MS = 5000;
/** How long a handshake waits for the count over all processes, which needs a write. */
const COUNT_MS = 2000;
/**
 * How much of a caller's hash is stored. Thousands of addresses share each value, so even with the
 * key it does not tell who was here.
 */
const STORED_DIGITS = 5;

interface Reservation {
  free(): void;
  readonly timer: NodeJS.Timeout;
}

export class SocketLimit {
  readonly rows: SharedRows<'sockets'>;
  readonly #database: Database;
  readonly #process: string;
  readonly #limit: number;
  readonly #here = new Map<string, number>();
  readonly #reservations = new WeakMap<IncomingMessage, Reservation>();

  constructor(database: Database, process: string, limit: number) {
    this.rows = new SharedRows(database, 'sockets');
    this.#database = database;
    this.#process = process;
    this.#limit = limit;
  }

  /** Counts a handshake as a socket, or rejects if the address has too many. */
  async reserve(request: IncomingMessage, caller: string): Promise<void> {
    if (this.#limit === Infinity) return;
    const address = caller.slice(0, STORED_DIGITS);
    if (this.#count(address, 0) < this.#limit) {
      const id = newId();
      const free = (): void => {
        if (this.rows.has(id)) this.#count(address, -1);
        this.rows.remove(id);
      };
      this.#count(address, 1);
      this.rows.add({ id, process: this.#process, address });
      // While the database is away a socket is still accepted, so that it can be told of the outage.
      const counting = this.#countEverywhere(address).catch(() => 0);
      if ((await Promise.race([counting, sleep(COUNT_MS, 0, { ref: false })])) <= this.#limit) {
        this.#reservations.set(request, { free, timer: setTimeout(free, HANDSHAKE_MS).unref() });
        return;
      }
      free();
    }
    throw refusal('too-many-sockets', `An address has at most ${this.#limit} sockets.`);
  }

  /** Keeps the reservation of a socket that has connected, until the returned function is called. */
  keep(request: IncomingMessage): () => void {
    const reservation = this.#reservations.get(request);
    clearTimeout(reservation?.timer);
    return () => reservation?.free();
  }

  #count(address: string, change: number): number {
    const count = (this.#here.get(address) ?? 0) + change;
    if (count > 0) this.#here.set(address, count);
    else this.#here.delete(address);
    return count;
  }

  async #countEverywhere(address: string): Promise<number> {
    await this.rows.flush();
    const { count } = await this.#database.read((sql) =>
      sql
        .selectFrom('sockets')
        .select((rows) => rows.fn.countAll().as('count'))
        .where('address', '=', address)
        .executeTakeFirstOrThrow(),
    );
    return Number(count);
  }
}
