// Live Mancala's session against a real host: ahead of the network, and corrected by the host.
import { expect, test } from 'vitest';
import { eventually, startedGame, TestHost, type Caller } from '../../../testing/host.js';
import { MemoryWorld } from '../../../testing/memory-ports.js';
import { unwrap } from '../../core/result.js';
import { legalPits } from '../../games/mancala/position.js';
import { keptOnce } from '../../online/keeping.js';
import { LiveSession } from '../../online/mancala/live-session.js';
import type { MancalaView } from '../../online/protocol.js';
import { MANCALA_SAVE } from '../../session/mancala-save.js';

class Device {
  readonly world = new MemoryWorld();
  isCut = false;
  private kept: string[] = [];

  constructor(private readonly caller: Caller) {}

  /** A window on the game. One that is deaf hears only the answers to its own requests. */
  async open(id: string, { isDeaf = false } = {}) {
    const client = this.caller.client((url, request) =>
      this.isCut ? Promise.reject(new TypeError('fetch failed')) : fetch(url, request),
    );
    const ledger = { read: () => this.kept, write: (ids: string[]) => (this.kept = ids) };
    const ports = keptOnce(this.world.ports(MANCALA_SAVE), id, ledger);
    const session = new LiveSession(unwrap(await client.game(id)) as MancalaView, client, ports);
    if (!isDeaf) client.watch(id, { onGame: (view) => session.take(view as MancalaView) });
    return session;
  }
}

const movesOf = (session: LiveSession) => () => session.game.timeline.moves;

test('a whole turn shows at once with no network, and reaches the friend when it is back', async () => {
  const { ada, ben, id } = await startedGame(await TestHost.start());
  const device = new Device(ada);
  const [here, there] = [await device.open(id), await new Device(ben).open(id)];
  device.isCut = true;
  unwrap(here.move(3));
  unwrap(here.move(6));
  expect([movesOf(here)(), here.isUnanswered, here.move(1).ok]).toEqual(['36', true, false]);
  device.isCut = false;
  await eventually(movesOf(there)).toBe('36');
  await eventually(() => here.isUnanswered).toBe(false);
});

test('a move that the host refuses is taken off the board, and counts for nothing', async () => {
  const { ada, id, path } = await startedGame(await TestHost.start());
  const session = await new Device(ada).open(id, { isDeaf: true });
  await ada.ok(`${path}/moves`, { ply: 0, move: 1 });
  unwrap(session.move(2));
  await eventually(movesOf(session)).toBe('');
  session.take(await ada.ok(path));
  expect(movesOf(session)()).toBe('1');
});

test('a swap and a take-back reach both boards and a spectator’s', async () => {
  const host = await TestHost.start();
  const { ada, ben, id } = await startedGame(host, { pie: true });
  const [first, second, spectator] = await Promise.all(
    [ada, ben, host.caller()].map((caller) => new Device(caller).open(id)),
  );
  unwrap(first!.move(1));
  await eventually(() => second!.canSwap).toBe(true);
  unwrap(await second!.swap());
  await eventually(() => first!.mover).toEqual({ name: 'Ada', kind: 'local' });
  expect(first!.seat).toBe(1);
  unwrap(first!.move(6));
  await eventually(movesOf(spectator!)).toBe('16');
  expect(spectator!.move(2).ok).toBe(false);
  unwrap(await first!.offer('takeback'));
  await eventually(() => second!.offered).toBe('takeback');
  unwrap(await second!.answer(true));
  for (const session of [first, second, spectator]) await eventually(movesOf(session!)).toBe('1');
});

test('a finished game is kept and ranked once for each player, however often it is opened', async () => {
  const { ada, ben, id } = await startedGame(await TestHost.start(), { rules: { stones: 1 } });
  const devices = [new Device(ada), new Device(ben)];
  const sessions = await Promise.all(devices.map((device) => device.open(id)));
  for (let mover; (mover = sessions.find((session) => session.mover?.kind === 'local'));) {
    unwrap(mover.move(legalPits(mover.game.timeline.state)[0]!));
    const moves = movesOf(mover)();
    for (const session of sessions) await eventually(() => session.view.record.moves).toBe(moves);
  }
  for (const [seat, device] of devices.entries()) {
    const { scores, games } = device.world;
    await sessions[seat]!.delivered();
    expect([...scores.values()]).toMatchObject([{ name: ['Ada', 'Ben'][seat] }]);
    scores.clear();
    await (await device.open(id)).delivered();
    expect([scores.size, games.size]).toEqual([0, 1]);
  }
});

test('a resigned game is kept with its reason, and is not ranked', async () => {
  const { ada, ben, id, path } = await startedGame(await TestHost.start());
  const device = new Device(ada);
  const session = await device.open(id);
  unwrap(session.move(1));
  await eventually(() => session.isUnanswered).toBe(false);
  await ben.ok(`${path}/resign`, {});
  await eventually(() => [...device.world.games.values()]).toMatchObject([
    { earlyEnd: { winner: 0, reason: 'resign' }, players: [{}, { remote: true }] },
  ]);
  expect(device.world.scores.size).toBe(0);
});
