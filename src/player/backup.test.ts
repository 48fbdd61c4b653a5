// A backup brings back every collection, loses nothing that is there, and says what it did.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { valuesOf } from '../../testing/collections.js';
import { MemoryBackend } from '../../testing/memory-backend.js';
import { later, readRow, rowData, type Collection } from '../core/collection.js';
import { Device } from '../core/device.js';
import { plainDocument } from '../core/document.js';
import { unwrap } from '../core/result.js';
import { DIRECTIONS } from '../games/2048/rules/tilt.js';
import { SAVED_2048 } from '../games/2048/play/save.js';
import { Session2048 } from '../games/2048/play/session.js';
import { DAY_LOGS, playableLog } from '../play/daily/log.js';
import { DailyChallenges } from '../play/daily/challenges.js';
import { FINISHED_GAMES } from '../play/kept-game.js';
import { makeBackup, parseBackup, questionBefore, restoreBackup, type Stores } from './backup.js';
import { COLLECTIONS } from './collections.js';
import { scoreRowId, SCORES } from './scores.js';
import { IDENTITY, NO_IDENTITY, RACE_MOVES, UNSENT_MOVES } from './identity.js';
import { deviceOf, listProfiles } from './profiles/list.js';
import { addProfile, changeProfile } from './profiles/manage.js';
import { FIRST_PROFILE } from './profiles/scope.js';
import { DEVICE_SETTINGS, SETTINGS } from './settings.js';

const BACKED_UP = COLLECTIONS.filter(({ isCache }) => !isCache);
const ONE_ROW = [
  'identity',
  'unsent-moves',
  'mancala',
  '2048',
  'lab',
  'settings',
  'device-settings',
];
const DAY = '2026-01-31';

const NOTES: Collection<{ text: string }> = {
  name: 'notes',
  scope: 'person',
  document: plainDocument('note', v.object({ text: v.string() })),
  merge: later,
};

function newStores(collections = COLLECTIONS, backend = new MemoryBackend()): Stores {
  return { collections, device: new Device(backend), tables: new Map() };
}

const backUp = async (stores: Stores) => (await makeBackup(stores)).text;
const restore = (stores: Stores, text: string) =>
  restoreBackup(stores, unwrap(parseBackup(stores, text)));

/** Every row as storage holds it, with its time and its deletions. */
function rowsOn({ device: { backend } }: Stores) {
  const device = new Device(backend);
  return BACKED_UP.map((collection) =>
    Object.fromEntries(
      device.ids(collection).map((id) => {
        const key = [collection.name, id].filter(Boolean).join(':');
        const row = unwrap(readRow(collection.document, device.read(key)));
        return [key, rowData(collection.document, row)];
      }),
    ),
  );
}

type Step = (table: { device: Device; game: Session2048; daily: DailyChallenges }) => unknown;

const direction = fc.constantFrom(...DIRECTIONS);
const STEPS = fc.array(
  fc.oneof(
    fc.array(direction, { minLength: 8, maxLength: 30 }).map(
      (tilts): Step =>
        ({ game }) =>
          tilts.map((to) => game.move(to)),
    ),
    fc.constant<Step>(({ game }) => game.undo()),
    fc.constant<Step>(({ game }) => game.start({ size: 2 })),
    direction.map(
      (to): Step =>
        ({ daily }) =>
          daily.session.move(to),
    ),
    {
      weight: 6,
      arbitrary: fc.constantFrom(...BACKED_UP).chain((collection) =>
        fc.tuple(fc.option(valuesOf(collection)), fc.constantFrom('a', 'b')).map(
          ([value, id]): Step =>
            ({ device }) =>
              device.update(collection, ONE_ROW.includes(collection.name) ? '' : id, () => value),
        ),
      ),
    },
  ),
  { minLength: 10, maxLength: 40 },
);

/** Plays through real sessions, and changes and deletes rows of every other collection. */
async function playedOn(steps: readonly Step[]): Promise<Stores> {
  const backend = new MemoryBackend();
  const stores = newStores(COLLECTIONS, backend);
  const { device } = stores;
  const now = () => new Date(Date.parse(DAY) + backend.time++);
  const game = new Session2048({
    store: device.open(SAVED_2048, '', SAVED_2048.document),
    addScores: async (entries) =>
      entries.every((entry) => device.update(SCORES, scoreRowId(entry), () => entry).ok),
    history: {
      keep: async (kept) => device.update(FINISHED_GAMES, kept.id, () => kept).ok,
      list: async () => device.list(FINISHED_GAMES),
    },
    newId: () => `id${backend.time++}`,
    now: () => now().toISOString(),
    lastName: () => 'Ada',
  });
  const daily = new DailyChallenges(DAY, device.open(DAY_LOGS, DAY, playableLog(DAY)), now);
  for (const step of steps) {
    step({ device, game, daily });
    await game.delivered();
  }
  return stores;
}

test('after play at random, a backup brings every collection back as it was, twice over', async () => {
  const filled = new Set<string>();
  await fc.assert(
    fc.asyncProperty(STEPS, async (steps) => {
      const [played, cleared] = [await playedOn(steps), newStores()];
      const { text, gaps } = await makeBackup(played);
      expect(gaps).toEqual([]);
      for (let times = 0; times < 2; times++) {
        expect((await restore(cleared, text)).text).toMatch(/^Restored [^.]*\.$/);
        expect(rowsOn(cleared)).toEqual(rowsOn(played));
      }
      expect(cleared.device.setAsideTexts()).toEqual([]);
      for (const each of BACKED_UP) if (cleared.device.list(each).length > 0) filled.add(each.name);
    }),
    { numRuns: 50 },
  );
  expect(filled.size).toBe(BACKED_UP.length);
});

test('a restore onto another device deletes nothing, and sets aside whatever gives way', async () => {
  await fc.assert(
    fc.asyncProperty(STEPS, STEPS, async (ours, theirs) => {
      const [here, there] = [await playedOn(ours), await playedOn(theirs)];
      const before = [here, there].flatMap(({ device }) =>
        BACKED_UP.flatMap((each) => device.entries(each).map((row) => [each, ...row] as const)),
      );
      await restore(here, await backUp(there));
      for (const [collection, id, value] of before) {
        const encoded = (each: unknown) => each && JSON.stringify(collection.document.encode(each));
        const kept = here.device.get(collection, id);
        const copies = here.device
          .setAsideTexts()
          .map((text) => readRow(collection.document, text));
        const isCopied = [kept, ...copies.map((copy) => copy.ok && copy.value.value)].some(
          (copy) => encoded(copy) === encoded(value),
        );
        const isCovered = kept !== undefined && (collection.covers?.(kept, value) ?? true);
        expect(isCopied || isCovered, `${collection.name} ${id}`).toBe(true);
      }
    }),
    { numRuns: 25 },
  );
});

test('a new collection is in backups with no further code, and is carried where it is unknown', async () => {
  const [first, unaware] = [newStores([...COLLECTIONS, NOTES]), newStores()];
  const second = newStores(first.collections);
  for (const text of ['one', 'two']) first.device.update(NOTES, text, () => ({ text }));
  expect((await restore(unaware, await backUp(first))).text).toBe('Restored 2 other items.');
  expect((await restore(second, await backUp(unaware))).text).toBe('Restored 2 other items.');
  expect(second.device.list(NOTES)).toEqual([{ text: 'one' }, { text: 'two' }]);
});

test('a restore brings back what was deleted here, and a deletion in it takes nothing', async () => {
  const stores = newStores([NOTES]);
  stores.device.update(NOTES, 'a', () => ({ text: 'mine' }));
  const whole = await backUp(stores);
  stores.device.delete(NOTES, 'a');
  const emptied = await backUp(stores);
  await restore(stores, whole);
  expect((await restore(stores, emptied)).text).toBe('The backup holds nothing to restore.');
  expect(stores.device.list(NOTES)).toEqual([{ text: 'mine' }]);
});

test('a row that storage refused is in a backup, and is not called restored until it is stored', async () => {
  const backend = new MemoryBackend();
  const stores = newStores([NOTES], backend);
  backend.changesLeft = 0;
  for (const text of ['a', 'b']) stores.device.update(NOTES, text, () => ({ text }));
  backend.changesLeft = 1;
  expect(await restore(stores, await backUp(stores))).toEqual({
    text: 'Not restored: 1 of 2 other items. It is full. Keep the file, and try again. Restored 1 of 2 other items.',
    failed: true,
  });
});

test('a newer row is named in a backup, and neither replaced nor put in a game’s way', async () => {
  const newer = '{"format":99}';
  const backend = new MemoryBackend({ '2048': newer });
  const [here, fresh] = [newStores(COLLECTIONS, backend), newStores()];
  const { text, gaps } = await makeBackup(here);
  expect(gaps).toEqual([expect.stringMatching(/the 2048 save in a form that cannot be read/)]);
  expect((await restore(fresh, text)).text).toMatch(/^Set aside.*the 2048 save/);
  expect([fresh.device.keys(), fresh.device.setAsideTexts()]).toEqual([[], [newer]]);
  const old = readFileSync('e2e/fixtures/backup-1.json', 'utf8');
  expect((await restore(here, old)).text).toMatch(/Set aside.*the 2048 save/);
  expect(backend.read('2048')).toBe(newer);
});

test('a backup with a damaged row is refused, and the row is named', () => {
  const backup = {
    format: 3,
    kind: 'tiltsow backup',
    setAside: [],
    rows: { 'notes:a': { format: 1 } },
  };
  expect(parseBackup(newStores([NOTES]), JSON.stringify(backup))).toMatchObject({
    error: { message: expect.stringMatching(/damaged at "notes:a\.text"/) },
  });
});

test('settings are replaced field by field, after a question', async () => {
  const [here, there] = [newStores(), newStores()];
  there.device.value(SETTINGS, {}).update({ name: 'Zoë' });
  there.device.value(DEVICE_SETTINGS, {}).update({ music: 1 });
  const text = await backUp(there);
  expect(questionBefore(here, unwrap(parseBackup(here, text)))).toBeUndefined();
  here.device.value(SETTINGS, {}).update({ name: 'Ada', timer: true });
  here.device.value(DEVICE_SETTINGS, {}).update({ music: 0 });
  expect(questionBefore(here, unwrap(parseBackup(here, text)))).toMatch(
    /^It replaces your volume and your name \(Ada becomes Zoë\)\./,
  );
  await restore(here, text);
  expect(here.device.get(SETTINGS)).toEqual({ name: 'Zoë', timer: true });
});

test.each([
  ['backup-1.json', /^Restored 2 scores, 1 finished game, the Mancala save, the 2048 save/],
  ['backup-2.json', /^Restored your name and seats.*1 day of daily challenges, 3 games by link/],
  ['browser-profile-backup-1.json', /^Restored 2 scores, 2 finished games, 1 review/],
  ['backup-3.json', /^Restored 2 scores, 1 finished game, 1 review.*2 days of daily challenges/],
])('%s is restored whole', async (name, report) => {
  const stores = newStores();
  const { text } = await restore(stores, readFileSync(`e2e/fixtures/${name}`, 'utf8'));
  expect(text).toMatch(report);
  expect(text).not.toMatch(/Not restored|Set aside/);
  const games = stores.device.ids(FINISHED_GAMES);
  const deleted = games.filter((id) => !stores.device.get(FINISHED_GAMES, id));
  expect(deleted).toHaveLength(name === 'backup-3.json' ? 1 : 0);
});

test('a row that holds nothing is not said to be restored', async () => {
  const stores = newStores();
  stores.device.update(UNSENT_MOVES, '', () => ({ moves: [] }));
  stores.device.update(RACE_MOVES, '', () => ({ race: 'a', moves: '' }));
  stores.device.update(IDENTITY, '', () => NO_IDENTITY);
  const { text } = await restore(newStores(), await backUp(stores));
  expect(text).toBe('The backup holds nothing to restore.');
});

function storesIn(backend: MemoryBackend, profile = FIRST_PROFILE): Stores {
  const storesOf = (other: string) => storesIn(backend, other);
  const home = { backend, profile, storesOf, newId: () => `new${backend.time++}` };
  return { ...newStores(), device: deviceOf(backend, profile), home };
}

const speedsIn = (backend: MemoryBackend) =>
  listProfiles(backend).map(({ id, name }) => [name, deviceOf(backend, id).get(SETTINGS)?.speed]);

test('a backup holds every profile, and each goes to the one of its name or to a new one', async () => {
  const family = new MemoryBackend();
  addProfile(family, 'bo', 'Bo');
  deviceOf(family, FIRST_PROFILE).value(SETTINGS, {}).update({ speed: 'slow' });
  deviceOf(family, 'bo').value(SETTINGS, {}).update({ speed: 'fast' });
  const made = await backUp(storesIn(family, 'bo'));
  for (const text of [made, readFileSync('e2e/fixtures/backup-4.json', 'utf8')]) {
    const [empty, other] = [new MemoryBackend(), new MemoryBackend()];
    changeProfile(other, FIRST_PROFILE, { name: 'Cy' });
    for (const backend of [empty, other, empty, other]) await restore(storesIn(backend), text);
    expect(speedsIn(empty)).toEqual(speedsIn(family));
    expect(speedsIn(other)).toEqual([
      ['Cy', undefined],
      ['Bo', 'fast'],
      ['', 'slow'],
    ]);
  }
});
