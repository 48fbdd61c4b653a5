// What a sync sends, how it merges, and what it says of itself.
import { expect, test } from 'vitest';
import { MemoryServer, SyncedDevice } from '../../../testing/memory-sync.js';
import { save2048 } from '../../../testing/saves.js';
import { plainDocument } from '../../core/document.js';
import { fail, ok } from '../../core/result.js';
import { MAX_ROW_SIZE } from '../../core/sync.js';
import { SAVED_2048 } from '../../games/2048/play/save.js';
import { COLLECTIONS } from '../collections.js';
import { IDENTITY, NO_IDENTITY } from '../identity.js';
import { TRIED_TILES } from '../link-games.js';
import { DEVICE_SETTINGS, SETTINGS } from '../settings.js';
import { bringBack, replacedGames } from './replaced.js';
import { SyncRunner } from './runner.js';
import * as v from 'valibot';

function pair() {
  const host = new MemoryServer();
  const [a, b] = ['a', 'b'].map(
    (name) => new SyncedDevice(name, (request) => host.answer(request)),
  );
  const syncAll = async () => [await a!.sync(), await b!.sync(), await a!.sync()];
  return { host, a: a!, b: b!, syncAll };
}

function save({ device }: SyncedDevice, id: string, moves: string, changedAt: number) {
  device.replace('2048', JSON.stringify(save2048({ moves }, { id, row: { changedAt } })));
}

const movesOn = ({ device }: SyncedDevice) => device.get(SAVED_2048)?.game.timeline.moves;

test('with nothing to do it is one small request, even after a restart', async () => {
  const { host, a, b, syncAll } = pair();
  for (let id = 0; id < 1100; id++) a.device.update(TRIED_TILES, `${id}`, () => ({}));
  await syncAll();
  expect(b.device.ids(TRIED_TILES)).toHaveLength(1100);
  b.launch();
  host.requests.length = 0;
  expect(await b.sync()).toEqual({ kind: 'synced', unsent: 0 });
  expect(host.requests.map((request) => JSON.stringify(request).length < 100)).toEqual([true]);
});

test('tokens and the device’s own rows neither leave it nor come to it', async () => {
  const { host, a, b } = pair();
  a.device.update(IDENTITY, '', () => ({ ...NO_IDENTITY, name: 'Ada' }));
  a.device.update(DEVICE_SETTINGS, '', () => ({ muted: true }));
  a.device.replace('people:bo:settings', '{"format":1}');
  await a.sync();
  expect(host.state.rows.size).toBe(0);
  const keys = ['identity', 'hosts', 'device-settings', 'people:bo:2048', 'set-aside:2048:1'];
  const writes = keys.map((key) => ({ key, text: '{"format":1}' }));
  await host.answer({ reader: 'stranger', cursor: '', writes });
  expect((await b.sync()).kind).toBe('synced');
  expect(b.backend.keys()).toEqual([]);
});

test('settings merge field by field', async () => {
  const { a, b, syncAll } = pair();
  a.device.value(SETTINGS, {}).update({ timer: true, speed: 'slow' });
  b.backend.time = 2000;
  b.device.value(SETTINGS, {}).update({ speed: 'fast' });
  await syncAll();
  for (const { device } of [a, b])
    expect(device.get(SETTINGS)).toEqual({ timer: true, speed: 'fast' });
});

test('of a game on two devices the longer is kept, but an undo is not undone', async () => {
  const { a, b, syncAll } = pair();
  save(a, 'game', 'URU', 1);
  save(b, 'game', 'U', 2);
  await syncAll();
  expect([a, b].map(movesOn)).toEqual(['URU', 'URU']);
  save(b, 'game', 'UR', 3);
  await syncAll();
  expect([a, b].map(movesOn)).toEqual(['UR', 'UR']);
  expect(replacedGames(a.device, SAVED_2048)).toEqual([]);
});

test('an undo outlasts a lost answer', async () => {
  const { host, a } = pair();
  await a.sync();
  save(a, 'game', 'U', 1);
  await a.sync();
  save(a, 'game', 'URU', 2);
  a.send = (request) => host.answer(request).then(() => fail('unreachable', ''));
  expect(await a.sync()).toMatchObject({ kind: 'waiting', unsent: 1 });
  save(a, 'game', 'UR', 3);
  a.send = (request) => host.answer(request);
  await a.sync();
  expect(movesOn(a)).toBe('UR');
});

test('of two games the later is kept, and the other can be had back', async () => {
  const { a, b, syncAll } = pair();
  save(a, 'one', 'URU', 1);
  save(b, 'two', 'U', 2);
  await syncAll();
  expect([a, b].map(movesOn)).toEqual(['U', 'U']);
  expect(bringBack(a.device, SAVED_2048, replacedGames(a.device, SAVED_2048)[0]![0]).ok).toBe(true);
  await syncAll();
  expect([a, b].map(movesOn)).toEqual(['URU', 'URU']);
  expect(replacedGames(b.device, SAVED_2048).map(([, { text }]) => JSON.parse(text).id)).toEqual([
    'two',
  ]);
});

test('newer rows are carried untouched, and one that cannot be merged waits for an update', async () => {
  const { host, a, b } = pair();
  const newer = { 'ratings:oware': '{"format":7, "x":1}', settings: '{"format":2,"vimKeys":true}' };
  for (const [key, text] of Object.entries(newer)) a.device.replace(key, text);
  await a.sync();
  b.device.value(SETTINGS, {}).update({ timer: true });
  expect(await b.sync()).toEqual({ kind: 'newer', unsent: 1 });
  expect(b.device.read('ratings:oware')).toBe(newer['ratings:oware']);
  expect(host.state.rows.get('settings')!.text).toBe(newer.settings);

  const document = plainDocument('settings', v.looseObject({}), [(older) => older]);
  b.launch(COLLECTIONS.map((each) => (each === SETTINGS ? { ...each, document } : each)));
  expect((await b.sync()).kind).toBe('synced');
  expect(JSON.parse(host.state.rows.get('settings')!.text)).toMatchObject({
    timer: true,
    vimKeys: true,
  });
});

test('a damaged row replaces nothing, and is set aside when a whole one comes', async () => {
  const { a, b, syncAll } = pair();
  save(a, 'game', 'U', 1);
  await syncAll();
  b.device.replace('2048', '{"format":1,"id":');
  await syncAll();
  b.launch();
  await syncAll();
  expect([a, b].map(movesOn)).toEqual(['U', 'U']);
  expect(b.device.setAsideTexts()).toEqual(['{"format":1,"id":']);
});

test('storage that was wiped or lost its last write gets the rows back', async () => {
  const { host, a } = pair();
  save(a, 'game', 'U', 1);
  const earlier = a.backend.read('2048')!;
  save(a, 'game', 'UR', 2);
  await a.sync();
  for (const lose of [() => a.backend.texts.set('2048', earlier), () => a.backend.texts.clear()]) {
    lose();
    a.launch();
    await a.sync();
    expect(a.backend.read('2048')).toBe(host.state.rows.get('2048')!.text);
    expect(movesOn(a)).toBe('UR');
  }
});

test('the status names a limit, full storage and a removed device', async () => {
  const { host, a, b } = pair();
  host.limits = { rowSize: MAX_ROW_SIZE, rows: 1, size: Infinity, isHostFull: false };
  for (const id of ['x', 'y']) a.device.update(TRIED_TILES, id, () => ({}));
  const refused = { kind: 'refused', unsent: 1, cause: { code: 'player-full' } };
  expect([await a.sync(), await a.sync()]).toMatchObject([refused, refused]);
  expect(host.requests.at(-1)!.writes).toEqual([]);
  host.limits = undefined;
  a.client.touch();
  expect((await a.sync()).kind).toBe('synced');

  b.backend.changesLeft = 1;
  expect(await b.sync()).toMatchObject({ kind: 'waiting', cause: { code: 'full' } });
  b.backend.changesLeft = Infinity;
  expect((await b.sync()).kind).toBe('synced');
  expect(b.device.ids(TRIED_TILES)).toHaveLength(2);

  b.send = async () => fail('device-removed', '');
  expect((await b.sync()).kind).toBe('removed');
});

test('it runs by itself: after changes, after a failure, and when the server has news', async () => {
  const { host, a, b } = pair();
  const timers = new Map<() => void, number>();
  let answerWait = (): void => {};
  const runner = new SyncRunner(a.client, {
    wait: () => new Promise((resolve) => (answerWait = () => resolve(ok(host.state.head)))),
    after: (time, action) => (timers.set(action, time), () => timers.delete(action)),
    onStatus() {},
  });
  const settled = () => new Promise((resolve) => setTimeout(resolve));
  const runTimers = async () => {
    const times = [...timers.values()];
    for (const action of Array.from(timers.keys())) action();
    await settled();
    return times;
  };
  runner.watch(true);
  await settled();
  a.backend.onWrite = (key) => runner.touch(key);
  a.send = async () => fail('unreachable', '');
  for (const id of ['x', 'y']) a.device.update(TRIED_TILES, id, () => ({}));
  expect(runner.status.kind).toBe('syncing');
  expect([await runTimers(), await runTimers()]).toEqual([[300], [500]]);
  expect(runner.status).toMatchObject({ kind: 'waiting', unsent: 2 });
  a.send = (request) => host.answer(request);
  expect([await runTimers(), runner.status.kind]).toEqual([[1000], 'synced']);

  b.device.update(TRIED_TILES, 'z', () => ({}));
  await b.sync();
  answerWait();
  await settled();
  expect(a.device.ids(TRIED_TILES)).toEqual(['x', 'y', 'z']);
});
