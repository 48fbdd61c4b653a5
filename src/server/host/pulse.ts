// Host time, which stands still while any process is down, so that nobody loses on time for that.
//
// Each process writes a beat every second. Host time is wall time less `paused`, and is *confirmed*
// up to the oldest process's last beat: only a confirmed deadline ends a game. Whoever finds a
// process silent adds the silence to `paused`, which puts off every deadline with one write.
//
// Wall time here never runs backwards: when the system's clock is set back, it goes on from where it
// was, and it is never behind a beat in the database.
import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from './secrets.js';
import type { Database } from './store/database.js';
import type { Sql, Tables } from './store/tables.js';

export const BEAT_MS = 1000;
export const SILENCE_MS = 3000;
/** Added to each outage, for players to connect again. */
export const RECONNECT_MS = 3000;
const CONFIRM_POLL_MS = 40;

type Reading = Tables['host'] & Tables['processes'];

/** What a beat found. */
export interface News {
  /** This process had been struck off, with its sockets and presence. */
  readonly rejoined: boolean;
  /** Some push may have been lost since the last beat. */
  readonly nudged: boolean;
  /** There are other processes, and pushes do not pass between all of them. */
  readonly apart: boolean;
}

export interface PulsePorts {
  /** The system's clock. */
  date(): number;
  /** Milliseconds from any start, on a clock that nobody can set. */
  ticks(): number;
  /** Whether this process's pushes reach the others. */
  pushes(): boolean;
  onBeat(news: News): void;
}

/** Tells every process that pushes may have been lost. In a transaction, it also excludes others. */
export async function nudgeAll(sql: Sql): Promise<void> {
  await sql
    .updateTable('host')
    .set((host) => ({ nudge: host('nudge', '+', 1) }))
    .execute();
}

export class Pulse {
  readonly process = newId();
  readonly #database: Database;
  readonly #ports: PulsePorts;
  #beating: Promise<void> | undefined;
  /** What wall time is ahead of the ticks. It only grows. */
  #lead = -Infinity;
  #beatAt = -Infinity;
  #paused = 0;
  #confirmed = -Infinity;
  #nudge = 0;
  #isInDoubt = true;
  #owesNudge = false;

  constructor(database: Database, ports: PulsePorts) {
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
    return this.#isInDoubt || this.wall() - this.#beatAt >= BEAT_MS;
  }

  /** Counts the time since the last beat as an outage. */
  doubt(): void {
    this.#isInDoubt = true;
  }

  nudgeSoon(): void {
    this.#owesNudge = true;
  }

  /** Makes sure that `now` allows for any outage of this process. */
  async ready(): Promise<void> {
    if (this.#isInDoubt || this.wall() - this.#beatAt > SILENCE_MS) await this.beat();
  }

  /** Waits until a time is confirmed (true), or an outage has put it off (false). */
  async reach(time: number): Promise<boolean> {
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
        this.doubt();
        throw error;
      })
      .finally(() => (this.#beating = undefined)));
  }

  /** Spares the others the wait for this process's silence. */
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
    if (this.#isInDoubt) await this.#read();
    const wall = this.wall();
    const own = {
      id: this.process,
      beat_at: wall,
      pushes: Number(this.#ports.pushes()),
      has_left: 0,
    };
    const rejoined = this.#isInDoubt || !(await this.#renew(own));
    let readings = rejoined ? [] : await this.#read();
    if (rejoined || this.#owesNudge || readings.some((row) => isSilent(row, wall))) {
      this.#owesNudge = false;
      await this.#database.atomically((sql) => recover(sql, own, rejoined));
      readings = await this.#read();
    }
    const [first] = readings;
    if (!first || !readings.some(({ id }) => id === this.process)) {
      this.doubt();
      return this.#beat();
    }
    const nudged = first.nudge !== this.#nudge;
    this.#isInDoubt = false;
    this.#beatAt = wall;
    this.#nudge = first.nudge;
    this.#paused = first.paused;
    this.#confirmed = Math.min(...readings.map((row) => row.beat_at)) - first.paused;
    const apart = readings.length > 1 && readings.some((row) => !row.pushes);
    this.#ports.onBeat({ rejoined, nudged, apart });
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

  /** One statement, so that `paused` and the beats are of one moment. */
  async #read(): Promise<Reading[]> {
    const readings = await this.#database.read((sql) =>
      sql.selectFrom(['host', 'processes']).selectAll().execute(),
    );
    for (const { beat_at } of readings) this.#advanceTo(beat_at);
    return readings;
  }
}

function isSilent(process: Tables['processes'], wall: number): boolean {
  return process.has_left === 1 || process.beat_at < wall - SILENCE_MS;
}

/** Strikes off the processes that were down, and takes their silence out of host time. */
async function recover(sql: Sql, own: Tables['processes'], wasDown: boolean): Promise<void> {
  await nudgeAll(sql);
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
