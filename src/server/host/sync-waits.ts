// The requests on this process that wait for a player's rows to change.
import { SYNC_WAIT_MS } from '../../core/sync.js';
import { MAX_WAITS_A_DEVICE } from '../../online/limits.js';
import { refusal } from './refusals.js';
import type { Database } from './store/database.js';
import type { Device } from './store/devices.js';
import { sumsOfDevices } from './store/sync-rows.js';

interface Wait {
  readonly device: Device;
  readonly sum: number;
  /** With the sum as it is now, or with none if the device is gone. */
  end(sum: number | undefined): void;
}

export class SyncWaits {
  readonly #database: Database;
  readonly #byPlayer = new Map<string, Set<Wait>>();
  #isClosed = false;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Gives the player's sum once it differs or the time is up. Undefined if the device is gone. */
  async wait(device: Device, sum: number, hungUp: AbortSignal): Promise<number | undefined> {
    const waits = this.#byPlayer.get(device.player.id) ?? new Set();
    const own = [...waits].filter((wait) => wait.device.id === device.id);
    if (this.#isClosed || hungUp.aborted || own.length >= MAX_WAITS_A_DEVICE)
      throw refusal('busy', 'The host cannot hold this request now. Try again.');
    let wait!: Wait;
    const ended = new Promise<number | undefined>((end) => (wait = { device, sum, end }));
    const timer = setTimeout(() => wait.end(sum), SYNC_WAIT_MS);
    hungUp.addEventListener('abort', () => wait.end(sum));
    // It is listed before the sum is read, so that it misses no change in between.
    this.#byPlayer.set(device.player.id, waits.add(wait));
    try {
      await this.#check([wait]);
      return await ended;
    } finally {
      clearTimeout(timer);
      waits.delete(wait);
      if (waits.size === 0) this.#byPlayer.delete(device.player.id);
    }
  }

  /** Ends the waits of this player, or of anyone, for which something has changed. */
  wake(player?: string): Promise<void> {
    return this.#check(
      player === undefined ? this.#all() : [...(this.#byPlayer.get(player) ?? [])],
    );
  }

  /** Answers them all, so that none holds up a shutdown. */
  close(): void {
    this.#isClosed = true;
    for (const wait of this.#all()) wait.end(wait.sum);
  }

  #all(): Wait[] {
    return [...this.#byPlayer.values()].flatMap((waits) => [...waits]);
  }

  async #check(waits: readonly Wait[]): Promise<void> {
    const sums = await sumsOfDevices(
      this.#database,
      waits.map(({ device }) => device.id),
    );
    for (const wait of waits) {
      const now = sums.get(wait.device.id);
      if (now?.sum !== wait.sum || now.player !== wait.device.player.id) wait.end(now?.sum);
    }
  }
}
