// The processes' heartbeats, and host time, which stands still while any process is down.
//
// Each process writes the time to the database every second. Host time is wall time minus `paused`,
// the total length of all outages. A process that finds another's heartbeat missing adds the gap to
// `paused`, which postpones every deadline with one write. So nobody loses on time to an outage.
//
// A time is *confirmed* once every process has written a later heartbeat, which shows that there was
// no outage before it. A game ends on time only when its deadline is confirmed.
//
// Wall time never runs backwards. If the system's clock is set back, wall time goes on from where it
// was. It is also never earlier than a heartbeat in the database.
import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from './secrets.js';
import type { Database } from './store/database.js';
import type { Sql, Tables } from './store/tables.js';

export const BEAT_MS = 1000;
export const SILENCE_MS = 3000;
/** Added to each outage, for players to connect again. */
export const RECONNECT_MS = 3000;
const CONFIRM_POLL_MS = 40;

type ProcessRow = Tables['host'] & Tables['processes'];

/** What a process learns from the database at each heartbeat. */
export interface BeatReport {
  /** This process counted as down, so its rows on sockets and presence were deleted. */
  readonly hasRejoined: boolean;
  /** Some push may have been lost since the last beat. */
  readonly werePushesLost: boolean;
  /** There are other processes, and pushes do not pass between all of them. */
  readonly arePushesBlocked: boolean;
}

export interface HeartbeatPorts {
  /** The system's clock. */
  date(): number;
  /** Milliseconds from any start, on a clock that nobody can set. */
  ticks(): number;
  /** Whether this process's pushes reach the others. */
  pushes(): boolean;
  onBeat(news: BeatReport): void;
}

/** Tells every process that pushes may have been lost. In a transaction, it also locks the `host` row. */
export async function announceLostPushes(sql: Sql): Promise<void> {
  await sql
    .updateTable('host')
    .set((host) => ({ nudge: host('nudge', '+', 1) }))
    .execute();
}

export class Heartbeat {
  readonly process = newId();
  readonly #database: Database;
  readonly #ports: HeartbeatPorts;
  #beating: Promise<void> | undefined;
  /** Wall time minus the ticks. It only grows. */
  #lead = -Infinity;
  #beatAt = -Infinity;
  #paused = 0;
  #confirmed = -Infinity;
  #nudge = 0;
  #wasDown = true;
  #hasLostPush = false;

  constructor(database: Database, ports: HeartbeatPorts) {
    this.#database = database;
    this.#ports = ports;
  }

  wall(): number {
    return this.#advanceTo(this.#ports.date());
  }

  now(): number {
    return this.wall() - this.#paused;
  }

  /** The host time up to which every process is known to have been serving. */
  get confirmed(): number {
    return this.#confirmed;
  }

  get isDue(): boolean {
    return this.#wasDown || this.wall() - this.#beatAt >= BEAT_MS;
  }

  /** Counts the time since the last beat as an outage. */
  noteOutage(): void {
    this.#wasDown = true;
  }

  /** The other processes are told at the next heartbeat. */
  noteLostPush(): void {
    this.#hasLostPush = true;
  }

  /** Makes sure that `now` allows for any outage of this process. */
  async ready(): Promise<void> {
    if (this.#wasDown || this.wall() - this.#beatAt > SILENCE_MS) await this.beat();
  }

  /** True once a time is confirmed. False if an outage has moved host time back to before it. */
  async awaitConfirmed(time: number): Promise<boolean> {
    for (let tried = 0; time > this.#confirmed; tried++) {
      if (time > this.now()) return false;
      if (tried > 0) await sleep(CONFIRM_POLL_MS);
      await this.beat();
    }
    return true;
  }

  beat(): Promise<void> {
    return (this.#beating ??= this.#beat()
      .catch((error: unknown) => {
        this.noteOutage();
        throw error;
      })
      .finally(() => (this.#beating = undefined)));
  }

  /** Marks this process as stopped, so that the others need not wait for it to fall silent. */
  async leave(): Promise<void> {
    await this.#beating;
    await this.#database.write((sql) =>
      sql.updateTable('processes').set({ has_left: 1 }).where('id', '=', this.process).execute(),
    );
  }

  #advanceTo(time: number): number {
    const ticks = this.#ports.ticks();
    this.#lead = Math.max(this.#lead, time - ticks);
    return Math.floor(ticks + this.#lead);
  }

  async #beat(): Promise<void> {
    if (this.#wasDown) await this.#read();
    const wall = this.wall();
    const own = {
      id: this.process,
      beat_at: wall,
      pushes: Number(this.#ports.pushes()),
      has_left: 0,
    };
    const hasRejoined = this.#wasDown || !(await this.#renew(own));
    let processes = hasRejoined ? [] : await this.#read();
    if (hasRejoined || this.#hasLostPush || processes.some((row) => isSilent(row, wall))) {
      this.#hasLostPush = false;
      await this.#database.atomically((sql) => recover(sql, own, hasRejoined));
      processes = await this.#read();
    }
    const [first] = processes;
    if (!first || !processes.some(({ id }) => id === this.process)) {
      this.noteOutage();
      return this.#beat();
    }
    const werePushesLost = first.nudge !== this.#nudge;
    this.#wasDown = false;
    this.#beatAt = wall;
    this.#nudge = first.nudge;
    this.#paused = first.paused;
    this.#confirmed = Math.min(...processes.map((row) => row.beat_at)) - first.paused;
    const arePushesBlocked = processes.length > 1 && processes.some((row) => !row.pushes);
    this.#ports.onBeat({ hasRejoined, werePushesLost, arePushesBlocked });
  }

  async #renew({ beat_at, pushes }: Tables['processes']): Promise<boolean> {
    const { numUpdatedRows } = await this.#database.write((sql) =>
      sql
        .updateTable('processes')
        .set({ beat_at, pushes })
        .where('id', '=', this.process)
        .where('beat_at', '>=', beat_at - SILENCE_MS)
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows > 0n;
  }

  /** One statement, so that `paused` and the heartbeats are read at the same moment. */
  async #read(): Promise<ProcessRow[]> {
    const processes = await this.#database.read((sql) =>
      sql.selectFrom(['host', 'processes']).selectAll().execute(),
    );
    for (const { beat_at } of processes) this.#advanceTo(beat_at);
    return processes;
  }
}

function isSilent(process: Tables['processes'], wall: number): boolean {
  return process.has_left === 1 || process.beat_at < wall - SILENCE_MS;
}

/** Removes the processes that were down, and adds the length of the outage to `paused`. */
async function recover(sql: Sql, own: Tables['processes'], wasDown: boolean): Promise<void> {
  await announceLostPushes(sql);
  const processes = await sql.selectFrom('processes').selectAll().execute();
  const down = processes.filter((row) =>
    row.id === own.id ? wasDown : isSilent(row, own.beat_at),
  );
  if (down.length > 0) {
    const silence = Math.max(0, own.beat_at - Math.min(...down.map((row) => row.beat_at)));
    await sql
      .updateTable('host')
      .set((host) => ({ paused: host('paused', '+', silence + RECONNECT_MS) }))
      .execute();
    await sql
      .deleteFrom('processes')
      .where(
        'id',
        'in',
        down.map(({ id }) => id),
      )
      .execute();
  }
  if (wasDown) await sql.insertInto('processes').values(own).execute();
  for (const table of ['sockets', 'presence'] as const) {
    await sql
      .deleteFrom(table)
      .where('process', 'not in', sql.selectFrom('processes').select('id'))
      .execute();
  }
}
