// Tells every process that a player's rows or devices have changed. The listeners read what changed
// from the database, so a lost signal is made up for by asking about everyone.
import type { Io } from './rooms.js';

/** Without a player: anyone's may have changed. */
type Listener = (player?: string) => Promise<void>;

export class Signals {
  readonly #io: Io;
  readonly #isShared: boolean;
  readonly #onLost: () => void;
  readonly #listeners: Listener[] = [];

  constructor(io: Io, isShared: boolean, onLost: () => void) {
    this.#io = io;
    this.#isShared = isShared;
    this.#onLost = onLost;
    io.on('changed', (player) => this.#tell(player));
  }

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  send(player: string): void {
    this.#tell(player);
    if (this.#isShared) this.#io.serverSideEmit('changed', player);
  }

  async catchUp(): Promise<void> {
    for (const listener of this.#listeners) await listener();
  }

  #tell(player: string): void {
    for (const listener of this.#listeners) listener(player).catch(this.#onLost);
  }
}
