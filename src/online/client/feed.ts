// The games that a client follows over one socket, each in order and with nothing left behind.
import type { Socket } from 'socket.io-client';
import type { Failure } from '../../core/result.js';
import type { ClientEvents, GameView, Health, HostEvents, Presence } from '../protocol.js';
import { LONGEST_PAUSE_MS, PASSING, type Transport } from './transport.js';

export interface Watcher {
  /** Called with ever newer versions, which may skip some. */
  onGame(game: GameView): void;
  /** The ids of the players who are connected to the game. */
  onPresence?(players: readonly string[]): void;
  /** The game cannot be watched, as when there is none with that id. */
  onRefused?(failure: Failure): void;
}

interface Followed {
  readonly watchers: Set<Watcher>;
  game?: GameView;
  presence?: Presence;
}

export interface FeedPorts {
  readonly address: string;
  readonly transport: Transport;
  token(): string | undefined;
  /** The host's health, or undefined when the socket is down. */
  onHealth(health: Health | undefined): void;
}

export class Feed {
  readonly #ports: FeedPorts;
  readonly #followed = new Map<string, Followed>();
  #socket: Socket<HostEvents, ClientEvents> | undefined;
  #isOpened = false;
  #isClosed = false;

  constructor(ports: FeedPorts) {
    this.#ports = ports;
  }

  watch(id: string, watcher: Watcher): () => void {
    const followed: Followed = this.#followed.get(id) ?? { watchers: new Set() };
    this.#followed.set(id, followed);
    followed.watchers.add(watcher);
    if (followed.game) watcher.onGame(followed.game);
    if (followed.presence) watcher.onPresence?.(followed.presence.players);
    if (!this.#isOpened) void this.#open();
    this.ask(id);
    return () => {
      if (!followed.watchers.delete(watcher) || followed.watchers.size > 0) return;
      this.#followed.delete(id);
      if (this.#socket?.connected) this.#socket.emit('unwatch', id);
    };
  }

  /** Asks for a followed game again, and says who is watching. */
  ask(id: string): void {
    if (this.#socket?.connected && this.#followed.has(id)) {
      this.#socket.emit('watch', id, this.#ports.token());
    }
  }

  /** Passes on a game, from the socket or from an answer, unless a newer one came first. */
  take(game: GameView): void {
    const followed = this.#followed.get(game.id);
    if (!followed || game.version <= (followed.game?.version ?? 0)) return;
    followed.game = game;
    for (const watcher of followed.watchers) watcher.onGame(game);
  }

  close(): void {
    this.#isClosed = true;
    this.#followed.clear();
    this.#socket?.off().close();
  }

  async #open(): Promise<void> {
    this.#isOpened = true;
    const { address, transport } = this.#ports;
    const library = await import('socket.io-client').catch(() => undefined);
    if (!library) {
      // Its download failed with the network.
      this.#dropped();
      await transport.pause(LONGEST_PAUSE_MS);
      return this.#isClosed ? undefined : this.#open();
    }
    if (this.#isClosed) return;
    const { origin, pathname } = new URL(`${address}/socket.io/`);
    const socket: Socket<HostEvents, ClientEvents> = library.io(origin, {
      path: pathname,
      transports: ['websocket'],
      forceNew: true,
      timeout: 5000,
      reconnectionDelay: 300,
      reconnectionDelayMax: LONGEST_PAUSE_MS,
    });
    this.#socket = socket
      .on('connect', () => this.#followed.forEach((_, id) => this.ask(id)))
      .on('disconnect', () => this.#ports.onHealth(undefined))
      .on('connect_error', () => this.#dropped())
      .on('health', (health) => this.#ports.onHealth(health))
      .on('presence', (presence) => this.#takePresence(presence))
      .on('refused', ({ game, error }) => this.#refused(game, error))
      .on('game', (game, time) => {
        transport.hearTime(time);
        this.take(game);
      });
  }

  /** Plain requests may pass where a socket does not. */
  #dropped(): void {
    this.#ports.onHealth(undefined);
    for (const id of this.#followed.keys()) {
      void this.#ports.transport.call<GameView>({ path: `/games/${id}`, tries: 1 }).then((got) => {
        if (got.ok) this.take(got.value);
        else if (!PASSING.has(got.error.code)) this.#refused(id, got.error);
      });
    }
  }

  #takePresence(presence: Presence): void {
    const followed = this.#followed.get(presence.game);
    if (!followed || presence.at < (followed.presence?.at ?? 0)) return;
    followed.presence = presence;
    for (const watcher of followed.watchers) watcher.onPresence?.(presence.players);
  }

  #refused(id: string, failure: Failure): void {
    if (PASSING.has(failure.code)) {
      void this.#ports.transport.pause(LONGEST_PAUSE_MS).then(() => this.ask(id));
    } else {
      for (const watcher of this.#followed.get(id)?.watchers ?? []) watcher.onRefused?.(failure);
    }
  }
}
