// Who watches which game on this process, and what is pushed to them.
import type { Server, Socket } from 'socket.io';
import { playersOf, type HostedGame } from '../../online/hosted.js';
import { MAX_WATCHES_A_SOCKET } from '../../online/limits.js';
import type { ClientEvents, HostEvents, Presence } from '../../online/protocol.js';
import { GAME_ID } from '../../online/links.js';
import { viewOf } from '../../online/referee.js';
import { findGame } from './games.js';
import type { Heartbeat } from './heartbeat.js';
import { refusal } from './refusals.js';
import { inChunks, type Database } from './store/database.js';
import { gamesNewerThan } from './store/game-reads.js';
import { SharedRows } from './store/shared-rows.js';
import { playerWithToken } from './store/players.js';

export type Io = Server<ClientEvents, HostEvents>;
export type ClientSocket = Socket<ClientEvents, HostEvents>;

export class Rooms {
  readonly rows: SharedRows<'presence'>;
  readonly #io: Io;
  readonly #database: Database;
  readonly #heartbeat: Heartbeat;
  /** For each game watched here, a version that all its watchers are known to have. */
  readonly #versions = new Map<string, number>();

  constructor(
    io: Io,
    database: Database,
    heartbeat: Heartbeat,
    onLeaving: (game: string, player: string) => void,
  ) {
    this.#io = io;
    this.#database = database;
    this.#heartbeat = heartbeat;
    this.rows = new SharedRows(database, 'presence', async (changed) => {
      for (const presence of await this.#presenceIn(changed.map(({ game }) => game))) {
        io.to(presence.game).emit('presence', presence);
      }
    });
    io.sockets.adapter
      .on('create-room', (id: string) => GAME_ID.test(id) && this.#versions.set(id, 0))
      .on('delete-room', (id: string) => this.#versions.delete(id))
      .on('leave-room', (id: string, socket: string) => {
        const row = this.rows.remove(socket + id);
        if (row) onLeaving(row.game, row.player);
      });
  }

  async watch(socket: ClientSocket, id: string, token: string | undefined): Promise<void> {
    if (!socket.connected) return;
    // Every socket is also in a room of its own.
    if (!socket.rooms.has(id) && socket.rooms.size > MAX_WATCHES_A_SOCKET) {
      throw refusal('too-many-watches', `A socket watches at most ${MAX_WATCHES_A_SOCKET} games.`);
    }
    // The socket joins before the game is read, so that it misses no change in between.
    if (GAME_ID.test(id)) await socket.join(id);
    const game = await findGame(this.#database, id).catch(async (error: NodeJS.ErrnoException) => {
      if (error.code === 'not-found' && id !== socket.id) await socket.leave(id);
      throw error;
    });
    socket.emit('game', viewOf(game), this.#heartbeat.now());
    if (this.#io.sockets.adapter.rooms.get(id)?.size === 1) this.#remember(game);

    const player = token === undefined ? undefined : await playerWithToken(this.#database, token);
    const isSeated = player && playersOf(game).includes(player.id) && socket.rooms.has(id);
    if (isSeated && !this.rows.has(socket.id + id)) {
      this.rows.add({
        id: socket.id + id,
        process: this.#heartbeat.process,
        game: id,
        player: player.id,
      });
      // The next message need not wait for this write. If it fails, a background task retries.
      this.rows.flush().catch(() => undefined);
    } else {
      for (const presence of await this.#presenceIn([id])) socket.emit('presence', presence);
    }
  }

  push(game: HostedGame): void {
    this.#remember(game);
    this.#io.to(game.id).emit('game', viewOf(game), this.#heartbeat.now());
  }

  /** Sends this process's watchers whatever a lost push would have told them. */
  async catchUp(): Promise<void> {
    const { local } = this.#io;
    for (const game of await gamesNewerThan(this.#database, this.#versions)) {
      this.#remember(game);
      local.to(game.id).emit('game', viewOf(game), this.#heartbeat.now());
    }
    for (const presence of await this.#presenceIn([...this.#versions.keys()])) {
      local.to(presence.game).emit('presence', presence);
    }
  }

  #remember({ id, version }: HostedGame): void {
    if (version > (this.#versions.get(id) ?? Infinity)) this.#versions.set(id, version);
  }

  async #presenceIn(games: readonly string[]): Promise<Presence[]> {
    const at = this.#heartbeat.wall();
    const present = new Map(games.map((game) => [game, new Set<string>()]));
    for (const ids of inChunks([...present.keys()])) {
      const rows = await this.#database.read((sql) =>
        sql.selectFrom('presence').select(['game', 'player']).where('game', 'in', ids).execute(),
      );
      for (const { game, player } of rows) present.get(game)!.add(player);
    }
    return [...present].map(([game, players]) => ({ game, players: [...players].sort(), at }));
  }
}
