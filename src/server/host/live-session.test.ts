// Live Mancala's session against a real host: ahead of the network, and corrected by the host.
import { expect, test } from 'vitest';
import { eventually, startedGame, TestHost, type Caller } from '../../../testing/host.js';
import { MemoryWorld } from '../../../testing/memory-ports.js';
import { documentText, parseDocument } from '../../core/document.js';
import { unwrap } from '../../core/result.js';
import { isOver, legalPits } from '../../games/mancala/rules/position.js';
import { replayMancala, type MancalaRecord } from '../../games/mancala/rules/record.js';
import type { HostClient } from '../../online/client/client.js';
import { keptOnce } from '../../online/kept-once.js';
import { LiveSession } from '../../online/match/live-session.js';
import { describeNews, describeOffer, describeWait } from '../../online/match/narration.js';
import { sendOutbox, UNSENT_DOCUMENT, type Outbox } from '../../online/match/unsent.js';
import type { MatchView } from '../../online/protocol.js';
import { describeMatch } from '../../play/match-narration.js';
import { MANCALA_SAVE } from '../../games/mancala/play/save.js';

class Device {
  readonly world = new MemoryWorld();
  isCut = false;
  readonly refusals: string[] = [];
  /** As it is stored. */
  unsent = documentText(UNSENT_DOCUMENT, { moves: [] });
  readonly outbox: Outbox = {
    read: () => unwrap(parseDocument(UNSENT_DOCUMENT, this.unsent)).moves,
    update: (change) =>
      (this.unsent = documentText(UNSENT_DOCUMENT, { moves: change(this.outbox.read()) })),
    onRefused: (text) => this.refusals.push(text),
  };
  private kept: string[] = [];
  private readonly clients: HostClient[] = [];

  constructor(private readonly caller: Caller) {}

  /** A window on the game. One that is deaf hears only the answers to its own requests. */
  async open(id: string, { isDeaf = false } = {}) {
    const client = this.caller.client((url, request) =>
      this.isCut ? Promise.reject(new TypeError('fetch failed')) : fetch(url, request),
    );
    this.clients.push(client);
    const keptIds = { read: () => this.kept, write: (ids: string[]) => (this.kept = ids) };
    const ports = keptOnce(this.world.ports(MANCALA_SAVE), id, keptIds);
    const session = new LiveSession(
      await this.caller.ok(`/games/${id}`),
      client,
      ports,
      this.outbox,
    );
    if (!isDeaf) client.watch(id, { onGame: (view) => session.take(view as MatchView) });
    return session;
  }

  closeWindows() {
    for (const client of this.clients.splice(0)) client.close();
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

test('a turn made with no network outlives its window, shows as waiting, and is sent', async () => {
  const { ada, id, path } = await startedGame(await TestHost.start());
  const device = new Device(ada);
  const first = await device.open(id, { isDeaf: true });
  device.isCut = true;
  for (const pit of [3, 6]) unwrap(first.move(pit));
  device.closeWindows();
  const second = await device.open(id);
  expect([movesOf(second)(), second.isUnanswered]).toEqual(['36', true]);
  device.isCut = false;
  await eventually(() => second.isUnanswered).toBe(false);
  expect([(await ada.ok(path)).record.moves, device.outbox.read()]).toEqual(['36', []]);
});

test('a stored move that had arrived is not played again after a take-back', async () => {
  const { ada, ben, id, path } = await startedGame(await TestHost.start());
  const device = new Device(ada);
  const session = await device.open(id);
  unwrap(session.move(1));
  const stored = device.unsent;
  unwrap(await session.offer('takeback'));
  await ben.ok(`${path}/accept`, { kind: 'takeback' });
  device.unsent = stored;
  const reopened = await device.open(id);
  await eventually(() => reopened.isUnanswered).toBe(false);
  expect([movesOf(reopened)(), (await ada.ok(path)).record.moves]).toEqual(['', '']);
});

test('a stored turn whose first move is refused is dropped whole, and the player is told', async () => {
  const { ada, id, path } = await startedGame(await TestHost.start());
  const device = new Device(ada);
  device.outbox.update(() => [2, 1].map((move, ply) => ({ game: id, ply, move, key: `k${ply}` })));
  await ada.ok(`${path}/moves`, { ply: 0, move: 3 });
  sendOutbox(ada.client(), device.outbox);
  await eventually(() => device.outbox.read()).toEqual([]);
  expect((await ada.ok(path)).record.moves).toBe('3');
  expect(device.refusals[0]).toBe('Your move was not played. The game had moved on.');
});

test('a stored last move counts only once the host has it', async () => {
  const { ada, ben, id, path } = await startedGame(await TestHost.start(), {
    rules: { stones: 1 },
  });
  const choose = (record: MancalaRecord) => {
    const move = legalPits(unwrap(replayMancala(record)).state)[0]!;
    const after = unwrap(replayMancala({ ...record, moves: record.moves + move })).state;
    return { ply: record.moves.length, move, isLast: isOver(after) };
  };
  let view = await ada.ok(path);
  while (!choose(view.record).isLast)
    view = await [ada, ben][view.turn]!.ok(`${path}/moves`, choose(view.record));
  const device = new Device([ada, ben][view.turn]!);
  device.outbox.update(() => [{ ...choose(view.record), game: id, key: 'k' }]);
  device.isCut = true;
  const session = await device.open(id, { isDeaf: true });
  await ada.ok(path);
  expect([session.mover, device.world.games.size]).toEqual([undefined, 0]);
  device.isCut = false;
  await session.delivered();
  expect([device.world.games.size, (await ada.ok(path)).status]).toEqual([1, 'over']);
});

test('each player is told what a clock waits for, what a take-back undoes, and who ended an offer', async () => {
  const clock = { seconds: 60, waits: true };
  const { ada, ben, path } = await startedGame(await TestHost.start(), { clock });
  const toBoth = (tell: (seat: number) => unknown) => [0, 1].map(tell);
  const opened = await ada.ok(`${path}/moves`, { ply: 0, move: 1 });
  expect(toBoth((seat) => describeWait(opened, seat))).toEqual([
    'The clock is waiting for Ben’s first move.',
    'The clock is waiting for your first move.',
  ]);
  await ben.ok(`${path}/moves`, { ply: 1, move: 1 });
  const asked = await ada.ok(`${path}/offer`, { kind: 'takeback' });
  expect(describeWait(asked, 0)).toBe('');
  expect(toBoth((seat) => describeOffer(asked, seat))).toEqual([
    'You have asked Ben to take back your move, and their reply.',
    'Ada asks to take back a move, and your reply.',
  ]);
  const withdrawn = await ada.ok(`${path}/decline`, { kind: 'takeback' });
  expect(toBoth((seat) => describeNews(asked, withdrawn, seat))).toEqual([
    ['You no longer ask for a take-back.'],
    ['Ada no longer asks for a take-back.'],
  ]);
  const offered = await ada.ok(`${path}/offer`, { kind: 'draw' });
  const declined = await ben.ok(`${path}/decline`, { kind: 'draw' });
  expect(toBoth((seat) => describeNews(offered, declined, seat))).toEqual([
    ['Ben says no to a draw.'],
    [],
  ]);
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
  unwrap(second!.swap());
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
    const { game, state } = mover.game.timeline;
    unwrap(mover.move(game.legalMoves(state)[0]!));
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

test('a win on time is headlined as one', async () => {
  const clock = { seconds: 1, increment: 0, waits: false };
  const host = await TestHost.start();
  const { ada, ben, id } = await startedGame(host, { clock });
  const [loser, winner] = [await new Device(ada).open(id), await new Device(ben).open(id)];
  await host.pass(2000);
  await eventually(() => describeMatch(winner.game)).toBe('You win on time');
  await eventually(() => describeMatch(loser.game)).toBe('Ben wins on time');
});
