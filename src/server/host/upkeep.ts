// What a process does unasked: beat, end games on time, make up for lost pushes, check its health.
import type { Health } from '../../online/protocol.js';
import type { Door } from './door.js';
import type { Games } from './games.js';
import { logFault, type Log } from './log.js';
import type { News, Pulse } from './pulse.js';
import type { RedisLink } from './redis.js';
import type { Io, Rooms } from './rooms.js';
import { isDamage, type Database } from './store/database.js';

const TICK_MS = 250;
/** The database is checked for damage this often at most, and for at most this share of the time. */
const CHECK_MS = 10_000;
const CHECK_SHARE = 0.005;

export interface UpkeepPorts {
  readonly database: Database;
  readonly pulse: Pulse;
  readonly games: Games;
  readonly rooms: Rooms;
  readonly door: Door;
  readonly io: Io;
  readonly redis: RedisLink | undefined;
  readonly log: Log;
}

export class Upkeep {
  health: Health = { database: true, push: true };
  readonly #ports: UpkeepPorts;
  /** Each chore runs by itself, so that a slow one never holds up the beat. */
  readonly #running = new Map<string, Promise<void>>();
  #timer: NodeJS.Timeout | undefined;
  #checkAt = -Infinity;
  #isBehind = false;
  #isApart = false;

  constructor(ports: UpkeepPorts) {
    this.#ports = ports;
  }

  start(): void {
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    // The check only reads, and in a large database it takes long.
    this.#running.delete('The check');
    await Promise.all(this.#running.values());
  }

  hear({ rejoined, nudged, apart }: News): void {
    const { rooms, door } = this.#ports;
    if (rejoined) for (const { mirror } of [rooms, door]) mirror.markAll();
    this.#isBehind ||= nudged || apart || this.#isApart;
    this.#isApart = apart;
    this.#report(true);
  }

  #tick(): void {
    const { pulse, games, rooms, door, log } = this.#ports;
    const onAway = (error: unknown): never => {
      pulse.doubt();
      this.#report(false);
      throw error;
    };
    if (pulse.isDue) this.#run('The beat', () => pulse.beat().catch(onAway));
    if (!this.health.database) return;
    this.#run('The sweep', () =>
      games
        .sweep(logFault(log, 'Ending a game'))
        .catch((error: unknown) => (isDamage(error) ? undefined : onAway(error))),
    );
    if (pulse.wall() >= this.#checkAt) this.#run('The check', () => this.#check());
    this.#run('Noting sockets', () => door.mirror.copy());
    this.#run('Noting presence', () => rooms.mirror.copy());
    if (this.#isBehind) this.#run('Catching up', () => this.#catchUp());
  }

  async #check(): Promise<void> {
    const { database, pulse } = this.#ports;
    const start = performance.now();
    await database.check().finally(() => {
      this.#checkAt = pulse.wall() + Math.max(CHECK_MS, (performance.now() - start) / CHECK_SHARE);
    });
  }

  async #catchUp(): Promise<void> {
    this.#isBehind = false;
    await this.#ports.rooms.catchUp().catch((error: unknown) => {
      this.#isBehind = true;
      throw error;
    });
  }

  #run(name: string, chore: () => Promise<void>): void {
    if (this.#running.has(name)) return;
    const done = chore().catch(logFault(this.#ports.log, name));
    this.#running.set(
      name,
      done.finally(() => this.#running.delete(name)),
    );
  }

  #report(database: boolean): void {
    const { io, redis, log } = this.#ports;
    const push = !this.#isApart && (redis?.isUp() ?? true);
    if (database !== this.health.database) {
      log(database ? 'The database is back.' : 'The database is away. Clocks stand still.');
    } else if (push === this.health.push) return;
    this.health = { database, push };
    io.local.emit('health', this.health);
  }
}
