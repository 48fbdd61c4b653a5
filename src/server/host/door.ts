// Admits sockets, up to the limit for an address over all processes.
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { refusal } from './refusals.js';
import { newId } from './secrets.js';
import type { Database } from './store/database.js';
import { Mirror } from './store/mirror.js';

/** How long a place is kept for a handshake that has not finished. */
const HANDSHAKE_MS = 5000;
/** How long a handshake waits for the count over all processes, which needs a write. */
const COUNT_MS = 2000;
/**
 * How much of a caller's hash is stored. Thousands of addresses share each value, so even with the
 * key it does not tell who was here.
 */
const STORED_DIGITS = 5;

interface Place {
  free(): void;
  readonly timer: NodeJS.Timeout;
}

export class Door {
  readonly mirror: Mirror<'sockets'>;
  readonly #database: Database;
  readonly #process: string;
  readonly #limit: number;
  readonly #here = new Map<string, number>();
  readonly #places = new WeakMap<IncomingMessage, Place>();

  constructor(database: Database, process: string, limit: number) {
    this.mirror = new Mirror(database, 'sockets');
    this.#database = database;
    this.#process = process;
    this.#limit = limit;
  }

  /** Keeps a place for the handshake, or rejects. */
  async admit(request: IncomingMessage, caller: string): Promise<void> {
    if (this.#limit === Infinity) return;
    const address = caller.slice(0, STORED_DIGITS);
    if (this.#count(address, 0) < this.#limit) {
      const id = newId();
      const free = (): void => {
        if (this.mirror.has(id)) this.#count(address, -1);
        this.mirror.remove(id);
      };
      this.#count(address, 1);
      this.mirror.add({ id, process: this.#process, address });
      // Without the database a socket is still let in, to be told of that.
      const counting = this.#countEverywhere(address).catch(() => 0);
      if ((await Promise.race([counting, sleep(COUNT_MS, 0, { ref: false })])) <= this.#limit) {
        this.#places.set(request, { free, timer: setTimeout(free, HANDSHAKE_MS).unref() });
        return;
      }
      free();
    }
    throw refusal('too-many-sockets', `An address has at most ${this.#limit} sockets.`);
  }

  /** Takes the place that was kept, until the returned function is called. */
  enter(request: IncomingMessage): () => void {
    const place = this.#places.get(request);
    clearTimeout(place?.timer);
    return () => place?.free();
  }

  #count(address: string, change: number): number {
    const count = (this.#here.get(address) ?? 0) + change;
    if (count > 0) this.#here.set(address, count);
    else this.#here.delete(address);
    return count;
  }

  async #countEverywhere(address: string): Promise<number> {
    await this.mirror.copy();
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
