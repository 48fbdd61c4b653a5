// Two devices play one game through stores whose authority is elsewhere, and answers late.
import { expect, test } from 'vitest';
import { MemoryWorld } from '../../testing/memory-ports.js';
import { documentText, parseDocument } from '../core/document.js';
import { fail, ok, unwrap } from '../core/result.js';
import { MANCALA_KIND } from '../games/mancala/kind.js';
import { legalPits, storeOf } from '../games/mancala/rules/position.js';
import { mancalaRecord, replayMancala } from '../games/mancala/rules/record.js';
import { MANCALA_SAVE, type MancalaMatch } from '../games/mancala/play/save.js';
import { MatchSession } from './match-session.js';
import type { Save } from './save.js';
import type { Update } from './session.js';
import type { Store } from './store.js';

const LAST_MOVE_NEXT = '0 0 0 0 0 1 22 / 1 2 0 0 0 2 20 s';

class Host {
  moves = '';
  isRefusing = false;
  readonly watchers: (() => void)[] = [];

  constructor(readonly start?: string) {}

  async offer(moves: string) {
    await Promise.resolve();
    const isTaken = !this.isRefusing && moves.slice(0, -1) === this.moves;
    if (isTaken) this.moves = moves;
    return isTaken;
  }

  broadcast() {
    for (const watcher of this.watchers) watcher();
  }
}

function join(host: Host, own: number) {
  const origin = mancalaRecord({}, '', host.start);
  const seats = ['Ada', 'Bo'].map(
    (name, seat) => ({ name, kind: seat === own ? 'local' : 'remote' }) as const,
  );
  let seen: string | undefined;
  let answer: Promise<boolean> | undefined;
  const store: Store<Save<MancalaMatch>> = {
    pull() {
      if (answer || seen === host.moves) return { kind: 'nothing-new' };
      seen = host.moves;
      const timeline = unwrap(replayMancala({ ...origin, moves: seen }));
      const game = { id: 'hosted', kind: MANCALA_KIND, origin, seats, timeline, assisted: false };
      return { kind: 'value', value: { game, undelivered: [] } };
    },
    push({ game: { timeline } }) {
      if (seen !== host.moves) return fail('changed', 'The host has moved on.');
      if (timeline.moves === seen) return ok(null);
      seen = timeline.moves;
      answer = host.offer(seen).finally(() => {
        answer = undefined;
        host.broadcast();
      });
      return ok(null);
    },
    watch: (onChange) => void host.watchers.push(onChange),
    accepted: async () => answer ?? true,
  };
  const world = new MemoryWorld();
  const session = new MatchSession({
    ...world.ports(MANCALA_SAVE),
    store,
  });
  const updates: Update<unknown>[] = [];
  session.subscribe((update) => updates.push(update));
  session.open();
  return { session, world, store, updates };
}

test('a move shows at once, and reaches the other device as a move, with its events', async () => {
  const host = new Host();
  const [ada, bo] = [join(host, 0), join(host, 1)];
  expect(bo.session.move(1)).toEqual(fail('not-your-turn', 'It is Ada’s turn.'));
  ada.session.move(1);
  expect([ada.session.isWaiting, bo.session.isWaiting]).toEqual([true, true]);
  await ada.store.accepted!();
  expect(bo.updates).toEqual([{ cause: 'move', events: ada.session.game!.timeline.events }]);
  expect([bo.session.isWaiting, bo.session.canHint, ada.session.undo()]).toEqual([
    false,
    false,
    false,
  ]);
});

test('both devices keep the finished game, and each ranks its own player', async () => {
  const host = new Host();
  const devices = [join(host, 0), join(host, 1)];
  while (devices[0]!.session.mover) {
    const { session, store } = devices.find((device) => !device.session.isWaiting)!;
    unwrap(session.move(legalPits(session.game!.timeline.state)[0]!));
    await store.accepted!();
  }
  await Promise.all(devices.map(({ session }) => session.delivered()));
  const end = devices[0]!.session.game!.timeline.state;
  expect(devices.map(({ world }) => [...world.scores.values()])).toMatchObject([
    [{ name: 'Ada', score: storeOf(end, 'south') }],
    [{ name: 'Bo', score: storeOf(end, 'north') }],
  ]);
  for (const { world } of devices)
    expect([...world.games.values()]).toMatchObject([{ record: { moves: host.moves } }]);
});

test('a game that ended while the device was away is kept when it opens', async () => {
  const { session, world } = join(Object.assign(new Host(LAST_MOVE_NEXT), { moves: '6' }), 1);
  await session.delivered();
  expect(world.games.size).toBe(1);
});

test('a last move that the host refuses is taken back, and leaves no result', async () => {
  const host = Object.assign(new Host(LAST_MOVE_NEXT), { isRefusing: true });
  const { session, world, updates } = join(host, 0);
  session.move(6);
  await session.delivered();
  expect(updates.map(({ cause }) => cause)).toEqual(['move', 'elsewhere']);
  expect([session.game!.timeline.moves, world.games.size]).toEqual(['', 0]);
});

test('a stale move is refused, and the store’s game is shown instead', () => {
  const host = new Host();
  const { session, store } = join(host, 0);
  const push = store.push.bind(store);
  store.push = (save) => {
    host.moves = '2';
    return push(save);
  };
  expect(session.move(1)).toMatchObject({ error: { code: 'changed' } });
  expect(session.game!.timeline.moves).toBe('2');
});

test('a remote seat is still remote when its save is opened', () => {
  const save = { game: join(new Host(), 1).session.game!, undelivered: [] };
  const opened = unwrap(parseDocument(MANCALA_SAVE, documentText(MANCALA_SAVE, save)));
  expect(opened.game.seats).toEqual(save.game.seats);
});
