// Two simulated players, each with an address, a connection and a socket of their own.
import { Agent, request } from 'node:http';
import { io, type Socket } from 'socket.io-client';
import type { Dice } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { legalPits, type Position } from '../../src/games/mancala/rules/position.js';
import { startPosition } from '../../src/games/mancala/rules/rules.js';
import { sow } from '../../src/games/mancala/rules/sow.js';
import { API_PATH } from '../../src/online/marker.js';
import { KEY_HEADER, type Identity, type MatchView } from '../../src/online/protocol.js';

export const INVITATION = { game: 'mancala', clock: { seconds: 600, increment: 2 } } as const;

class Player {
  readonly #agent = new Agent({ keepAlive: true });
  readonly #port: string;
  readonly #from: { 'x-forwarded-for': string };
  readonly #socket: Socket;
  #token = '';
  #writes = 0;
  #awaited:
    { id: string; version: number; resolve(): void; reject(error: unknown): void } | undefined;

  constructor(address: string, number: number) {
    this.#port = new URL(address).port;
    this.#from = { 'x-forwarded-for': `10.${number >> 16}.${(number >> 8) & 255}.${number & 255}` };
    const options = { transports: ['websocket'], extraHeaders: this.#from };
    this.#socket = io(address, { ...options, forceNew: true, reconnection: false })
      .on('game', ({ id, version }: MatchView) => {
        if (id === this.#awaited?.id && version >= this.#awaited.version) this.#awaited.resolve();
      })
      .on('connect_error', (error) => this.#awaited?.reject(error))
      .on('disconnect', (reason) =>
        this.#awaited?.reject(new Error(`A socket was dropped: ${reason}`)),
      );
  }

  async signIn(): Promise<void> {
    this.#token = (await this.post<Identity>('/players', { name: 'Player' })).token;
  }

  /** With node:http, which takes far less of the shared cores than `fetch` does. */
  post<Answer = MatchView>(path: string, body: object): Promise<Answer> {
    const headers = {
      ...this.#from,
      authorization: `Bearer ${this.#token}`,
      [KEY_HEADER]: `bench-key-${this.#writes++}`,
    };
    const target = { host: '127.0.0.1', port: this.#port, path: API_PATH + path };
    return new Promise((resolve, reject) => {
      request({ ...target, method: 'POST', agent: this.#agent, headers }, (response) => {
        let text = '';
        response
          .setEncoding('utf8')
          .on('data', (part: string) => (text += part))
          .on('end', () =>
            response.statusCode === 200
              ? resolve(JSON.parse(text) as Answer)
              : reject(new Error(text)),
          );
      })
        .on('error', reject)
        .end(JSON.stringify(body));
    });
  }

  hears(id: string, version: number): Promise<void> {
    if (!this.#socket.active) return Promise.reject(new Error('A socket was dropped.'));
    return new Promise((resolve, reject) => (this.#awaited = { id, version, resolve, reject }));
  }

  watch({ id, version }: MatchView, instead: string | undefined): Promise<void> {
    if (instead) this.#socket.emit('unwatch', instead);
    this.#socket.emit('watch', id, this.#token);
    return this.hears(id, version);
  }

  close(): void {
    this.#socket.close();
    this.#agent.destroy();
  }
}

export class Table {
  readonly #players: Player[];
  readonly #dice: Dice;
  #game: MatchView | undefined;
  #position: Position = startPosition();

  /** With several addresses, the two players are on different processes. */
  constructor(addresses: readonly string[], number: number, dice: Dice) {
    this.#players = [0, 1].map(
      (seat) => new Player(addresses[(number + seat) % addresses.length]!, 2 * number + seat),
    );
    this.#dice = dice;
  }

  async sitDown(): Promise<void> {
    await Promise.all(this.#players.map((player) => player.signIn()));
    await this.#newGame();
  }

  /** Makes a random move, and gives the milliseconds until the opponent's socket heard of it. */
  async move(): Promise<number> {
    if (this.#game!.status === 'over') await this.#newGame();
    const { id, version, turn, record } = this.#game!;
    const pits = legalPits(this.#position);
    const move = pits[this.#dice.int(pits.length)]!;
    this.#position = unwrap(sow(this.#position, move)).position;
    const sent = performance.now();
    const [heard, game] = await Promise.all([
      this.#players[1 - turn!]!.hears(id, version + 1).then(() => performance.now()),
      this.#players[turn!]!.post(`/games/${id}/moves`, { ply: record.moves.length, move }),
    ]);
    this.#game = game;
    return heard - sent;
  }

  leave(): void {
    for (const player of this.#players) player.close();
  }

  async #newGame(): Promise<void> {
    const last = this.#game?.id;
    const { id } = await this.#players[0]!.post('/games', INVITATION);
    const game = await this.#players[1]!.post(`/games/${id}/join`, {});
    await Promise.all(this.#players.map((player) => player.watch(game, last)));
    this.#game = game;
    this.#position = startPosition();
  }
}
