// Three devices play, delete and rename at random, through a bad network and a host that loses time.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryServer, SyncedDevice } from '../../../testing/memory-sync.js';
import { readRow } from '../../core/collection.js';
import { createDice, type Dice } from '../../core/random.js';
import { fail, unwrap, type Result } from '../../core/result.js';
import type { SyncAnswer, SyncRequest } from '../../core/sync.js';
import { SAVE_2048, SAVED_2048 } from '../../games/2048/play/save.js';
import { Session2048 } from '../../games/2048/play/session.js';
import { DIRECTIONS } from '../../games/2048/rules/tilt.js';
import { DAY_LOGS } from '../../play/daily/log.js';
import { FINISHED_GAMES } from '../../play/kept-game.js';
import { changeProfile } from '../profiles/manage.js';
import { FIRST_PROFILE, PROFILE } from '../profiles/scope.js';
import { SETTINGS } from '../settings.js';
import { REPLACED_GAMES } from './replaced.js';

const LOST = fail('unreachable', 'unreachable');
const YEAR_MS = 365 * 86_400_000;
const STEPS = 120;

/** A game as far as it has gone. One that goes on from it has a longer line. */
function lineOf(record: object): string {
  const { seed, moves } = record as { seed: string; moves: string };
  return `${seed} ${moves}`;
}

const lineIn = (save: Parameters<typeof SAVE_2048.encode>[0]): string =>
  lineOf((SAVE_2048.encode(save) as { record: object }).record);

class World {
  readonly host = new MemoryServer();
  readonly devices = ['a', 'b', 'c'].map(
    (name) => new SyncedDevice(name, (request) => this.carry(request)),
  );
  /** By id, the line of every game that was ever finished. */
  readonly finished = new Map<string, string>();
  readonly deleted = new Set<string>();
  readonly played = new Set<string>();
  readonly days = new Set<string>();
  readonly names = new Set<string | undefined>();
  isCalm = false;
  private readonly backups = [this.host.state];
  /** Requests that are still somewhere in the network. */
  private readonly late: SyncRequest[] = [];
  private ids = 0;

  constructor(private readonly dice: Dice) {}

  async step(): Promise<void> {
    const one = this.any(this.devices);
    await this.any([
      () => this.act(one),
      () => this.act(one),
      () => this.act(one),
      () => one.client.sync(),
      () => one.client.sync(),
      () => this.upset(one),
    ] as (() => unknown)[])();
  }

  private any<T>(all: readonly T[]): T {
    return all[this.dice.int(all.length)]!;
  }

  private async act(one: SyncedDevice): Promise<void> {
    const { device, backend } = one;
    const what = this.dice.int(8);
    if (what < 5) return this.play(one);
    if (what === 5) {
      const id = this.any(device.list(FINISHED_GAMES))?.id as string | undefined;
      if (id !== undefined && this.deleted.add(id)) device.delete(FINISHED_GAMES, id);
    } else if (what === 6) {
      const name = `Name ${this.ids++}`;
      this.names.add(unwrap(changeProfile(backend, FIRST_PROFILE, { name })).name);
      device.value(SETTINGS, {}).update({ timer: this.dice.int(2) === 0 });
    } else {
      const day = `2026-01-1${this.dice.int(6)}`;
      const puzzle = { isSolved: true, isOnTime: true, endedAt: backend.time };
      device.update(DAY_LOGS, day, (log) => log ?? { day, puzzle });
      this.days.add(day);
    }
  }

  /** Nobody gives a game up, so each line that is played must be somewhere in the end. */
  private async play({ device, backend }: SyncedDevice): Promise<void> {
    const stored = device.open(SAVED_2048, '', SAVE_2048);
    const session = new Session2048(
      {
        store: { pull: () => stored.pull(), push: (save) => stored.push(save) },
        addScores: async () => true,
        history: {
          list: async () => [],
          keep: async (game) => {
            this.finished.set(game.id, lineOf(game.record));
            return device.update(FINISHED_GAMES, game.id, () => game).ok;
          },
        },
        lastName: () => 'Ada',
        newId: () => `id${this.ids++}`,
        now: () => new Date(backend.time).toISOString(),
      },
      { size: 2 },
    );
    if (session.phase !== 'playing') session.start({ size: 2 });
    for (let moves = this.dice.int(12); moves >= 0; moves--) session.move(this.any(DIRECTIONS));
    await session.delivered();
    if (session.inProgress) this.played.add(lineIn(device.get(SAVED_2048)!));
  }

  private async upset(one: SyncedDevice): Promise<void> {
    await this.any<() => unknown>([
      () => (one.backend.time = this.dice.int(100) * YEAR_MS),
      () => this.backups.push(this.host.state),
      () => (this.host.state = this.any(this.backups)),
      () => this.late.length > 0 && this.host.answer(this.any(this.late)),
      () => this.late.length > 0 && this.host.answer(this.late.pop()!),
      () => one.launch(),
    ])();
  }

  private async carry(request: SyncRequest): Promise<Result<SyncAnswer>> {
    const fate = this.isCalm ? -1 : this.dice.int(8);
    if (fate === 0 || fate === 1) this.late.push(request);
    if (fate === 0) return LOST;
    const answer = await this.host.answer(request);
    // Play does not wait for the answer.
    if (fate === 2 || fate === 3) await this.act(this.any(this.devices));
    return fate === 3 || fate === 4 ? LOST : answer;
  }
}

test('all three devices end equal, and nothing that was not deleted is gone', async () => {
  const seen = { games: 0, deleted: 0, replaced: 0 };
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.integer()), async (seed) => {
      const world = new World(createDice(seed));
      for (let step = 0; step < STEPS; step++) await world.step();
      world.isCalm = true;
      for (const one of [...world.devices, ...world.devices])
        expect((await one.sync()).kind).toBe('synced');

      const onHost = new Map([...world.host.state.rows].map(([key, { text }]) => [key, text]));
      for (const { rows } of world.devices) expect(await rows.read()).toEqual(onHost);
      const { device } = world.devices[0]!;
      const undeleted = [...world.finished.keys()].filter((id) => !world.deleted.has(id));
      expect(
        device
          .entries(FINISHED_GAMES)
          .map(([id]) => id)
          .sort(),
      ).toEqual(undeleted.sort());
      expect(new Set(device.ids(DAY_LOGS))).toEqual(world.days);
      if (world.names.size > 0) expect(world.names).toContain(device.get(PROFILE)?.name);
      const aside = device.list(REPLACED_GAMES).map(({ text }) => unwrap(readRow(SAVE_2048, text)));
      const saves = [device.get(SAVED_2048)!, ...aside.map(({ value }) => value!)];
      const lines = [...world.finished.values(), ...saves.map(lineIn)];
      const isGone = (line: string): boolean => !lines.some((kept) => kept.startsWith(line));
      expect([...world.played].filter(isGone)).toEqual([]);
      seen.games += undeleted.length;
      seen.deleted += world.deleted.size;
      seen.replaced += aside.length;
    }),
    { numRuns: Number(process.env['SIMULATIONS'] ?? 25) },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(25);
});
