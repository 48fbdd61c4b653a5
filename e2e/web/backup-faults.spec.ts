// Back up and Restore bring everything back, or say what they did not.
import type { Page } from '@playwright/test';
import { rowsIn } from '../../testing/backups.js';
import { mancalaSave, save2048 } from '../../testing/saves.js';
import { button, choose, expect, store } from '../support/browser-test.js';
import { expectUsable, linkShown, sendAs, sowPit, test } from '../support/friends-test.js';
import { fixture, gridShown, open2048, pickFile, savedFile } from '../support/game-pages.js';
import { expectAllOf } from '../support/old-backups.js';

const BACKUP = JSON.parse(fixture('backup-1.json'));
const SERIES = mancalaSave({}, { series: { wins: [2, 1], draws: 0 } });

const report = (page: Page) => page.getByRole('dialog', { name: 'Settings' }).getByRole('status');
const question = (page: Page) => page.getByRole('dialog', { name: 'Restore this backup?' });
const everything = (page: Page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage).map(([key, text]) => [
        key,
        { ...JSON.parse(text), format: null, row: null },
      ]),
    ),
  );

async function openSettings(page: Page, address = '/') {
  await page.goto(address);
  await choose(page, 'Settings');
}

async function restore(page: Page, backup: object | string) {
  await pickFile(page, 'Restore', typeof backup === 'string' ? backup : JSON.stringify(backup));
}

/** Has the next calls of an IndexedDB method fail, on the stores with this name. */
function breakStore(page: Page, name: string, method: 'getAll' | 'put', times: number) {
  return page.evaluate(
    ([name, method, times]) => {
      const real = Reflect.get(IDBObjectStore.prototype, method);
      let left = times;
      Reflect.set(IDBObjectStore.prototype, method, function (this: IDBObjectStore, ...args: []) {
        if (this.name === name && left-- > 0) throw new DOMException('Lost.', 'UnknownError');
        return Reflect.apply(real, this, args);
      });
    },
    [name, method, times] as const,
  );
}

test('a read that fails once is tried again, and one that goes on failing is named', async ({
  page,
}) => {
  await openSettings(page);
  await restore(page, BACKUP);
  await expect(report(page)).toHaveText(/^Restored/);
  await breakStore(page, 'games', 'getAll', 1);
  expect(rowsIn(await savedFile(page, 'Back up'), 'games')).toHaveLength(1);
  await expect(report(page)).toHaveText(/^Everything is in.*private/);
  await breakStore(page, 'games', 'getAll', 99);
  await breakStore(page, 'reviews', 'getAll', 99);
  await savedFile(page, 'Back up');
  await expect(report(page)).toHaveText(/^Saved.*lacks the finished games.*lacks the reviews/);
});

test('with no server, scores that cannot be read are named', async ({ page, context }) => {
  await context.route('**/api/**', (route) => route.fulfill({ status: 404 }));
  await context.route('**/assets/worker-*.js', async (route) => {
    const blocked = `IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };`;
    const body = blocked + (await (await route.fetch()).text());
    await route.fulfill({ contentType: 'text/javascript', body });
  });
  await openSettings(page);
  await savedFile(page, 'Back up');
  await expect(report(page)).toHaveText(/^Saved.*may lack scores/);
});

test('all that a browser stores comes back in an empty one', async ({ server, person }) => {
  const [old, fresh] = [await person(server.url), await person(server.url)];
  const stored = {
    mancala: fixture('browser-save-mancala-2.json'),
    '2048': save2048({ rules: { size: 6 } }),
    lab: { format: 1, game: '2048', seed: '7', moves: '' },
    puzzles: {
      format: 1,
      theme: 'any',
      difficulty: 'hard',
      difficulty2048: 'medium',
      outcomes: { a: 'clean' },
    },
    practice: fixture('browser-practice-1.json'),
    race: fixture('browser-race-1.json'),
    identity: fixture('browser-identity-2.json'),
    'daily:2026-01-30': {
      format: 1,
      day: '2026-01-30',
      puzzle: { isSolved: true, isOnTime: true },
    },
    'daily:2026-01-31': { format: 99 },
    'link:turns:k3v9x0qa-1': fixture('browser-link-game-1.json'),
    'link:challenge:a': fixture('browser-challenge-1.json'),
    'link:sent:a': fixture('browser-sent-challenge-1.json'),
    'tried:a': fixture('browser-tried-tiles-1.json'),
  };
  for (const [name, value] of Object.entries(stored)) await store(old.page.context(), name, value);
  // A visit leaves an empty game of the usual size.
  await fresh.open('#/2048');
  await expect(fresh.page.getByRole('grid')).toBeVisible();
  await old.open('#/');
  for (const { page } of [old, fresh]) await choose(page, 'Settings');
  await old.page.getByLabel('Timer, splits and pace').check();
  const backup = await savedFile(old.page, 'Back up');
  await restore(fresh.page, backup);
  await expect(report(fresh.page)).toHaveText(/^Restored/);
  expect(await everything(fresh.page)).toMatchObject(await everything(old.page));
  expect(await gridShown(fresh.page)).toHaveLength(6);
  await fresh.open('#/mancala');
  for (const wins of [/Bo\s*1 win/, /Ada\s*2 wins/])
    await expect(fresh.page.getByRole('main')).toContainText(wins);
});

test.describe('an empty browser', () => {
  test.use({ isNewcomer: true });

  test('a backup of format 2 opens whole', async ({ page }) => {
    await openSettings(page);
    await restore(page, fixture('backup-2.json'));
    await expect(report(page)).toHaveText(/^Restored/);
    expectAllOf(fixture('backup-2.json'), await savedFile(page, 'Back up'));
  });
});

test('what does not fit is named, the rest is restored, and a second try finishes', async ({
  page,
}) => {
  const ids = Array.from({ length: 50 }, (_, index) => index);
  const backup = {
    ...BACKUP,
    saves: { '2048': null, mancala: null },
    setAside: [],
    practice: {
      format: 1,
      cards: Object.fromEntries(ids.map((id) => [`${id}`.repeat(99), { streak: 1, seenAt: 1 }])),
    },
    links: Object.fromEntries(
      ids.map((id) => [`link:turns:${id}`, fixture('browser-link-game-1.json')]),
    ),
  };
  await openSettings(page);
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    }
    localStorage.setItem('filler', filler.slice(2000));
  });
  await breakStore(page, 'games', 'put', 999);
  for (let tries = 0; tries < 2; tries++) {
    await restore(page, backup);
    await expect(report(page)).toHaveText(
      /^Not restored: 1 finished game, exercise progress and 4\d of 50 games by link.*Restored 2 scores, your settings and \d of 50/,
    );
  }
  await page.evaluate(() => localStorage.removeItem('filler'));
  await page.reload();
  await choose(page, 'Settings');
  await restore(page, backup);
  await expect(report(page)).toHaveText(
    /^Restored 2 scores, 1 finished game.*progress and 50 games by link.$/,
  );
});

test('the question names what a restore replaces, and Cancel changes nothing', async ({
  server,
  person,
}) => {
  const { page, open } = await person(server.url, { settings: { name: 'Ada', theme: 'light' } });
  await store(page.context(), 'mancala', SERIES);
  await open('#/');
  await choose(page, 'Settings');
  const before = await everything(page);
  await restore(page, BACKUP);
  await expect(question(page)).toContainText(
    /your Mancala series, your theme .light becomes dark., your name .Ada becomes Zoë./,
  );
  await button(question(page), 'Cancel').click();
  expect(await everything(page)).toEqual(before);
});

test('a setting that an older backup lacks stays as it is', async ({ server, person }) => {
  const { page, open } = await person(server.url, { settings: { timer: true } });
  await open('#/');
  await choose(page, 'Settings');
  await restore(page, BACKUP);
  await expect(report(page)).toHaveText(/^Restored/);
  await expect(page.getByLabel('Timer, splits and pace')).toBeChecked();
});

test('a game in progress does not give way to a series, and that is said', async ({
  page,
  context,
}) => {
  await store(context, '2048', save2048({ moves: 'U' }));
  await store(context, 'mancala', mancalaSave({ moves: '1' }));
  await open2048(page);
  await choose(page, 'Settings');
  const before = await everything(page);
  const saves = { '2048': JSON.stringify(save2048({})), mancala: JSON.stringify(SERIES) };
  await restore(page, { ...BACKUP, saves, setAside: [] });
  await expect(report(page)).toHaveText(/Set aside.*the Mancala save/);
  for (const key of ['tiltsow:2048', 'tiltsow:mancala'])
    expect((await everything(page))[key]).toEqual(before[key]);
});

test('a backup’s player and the browser’s own both keep their seats', async ({ host, person }) => {
  const [ada, bo] = [await person(host.address), await person(host.address)];
  const games: string[] = [];
  for (const [{ page, open }, name] of [
    [ada, 'Ada'],
    [bo, 'Bo'],
  ] as const) {
    await open('#/mancala/live');
    await sendAs(page, name, 'Invite');
    expect(await linkShown(page)).toMatch(/#\/play\//);
    games.push(new URL(page.url()).hash);
    await choose(page, 'Settings');
  }
  const backup = await savedFile(ada.page, 'Back up');
  await expect(report(ada.page)).toContainText('private');
  await restore(bo.page, backup);
  await expect(report(bo.page)).toHaveText(/^Restored.*seats/);
  await expectUsable(bo.page, { scrolls: true });
  const own = bo.page.getByRole('region', { name: 'Your games' }).getByRole('link');
  for (const [seat, name] of ['Ada', 'Bo'].entries()) {
    await button(bo.page, `Play as ${name}`).click();
    await expect(own).toHaveAttribute('href', games[seat]!);
    await bo.page.reload();
    await choose(bo.page, 'Settings');
  }
});

test('a move that was never sent goes with its player, and the host’s list stays behind', async ({
  host,
  person,
}) => {
  const [ada, bo, fresh] = [
    await person(host.address),
    await person(host.address),
    await person(host.address),
  ];
  await ada.open('#/mancala/live');
  await ada.page.getByLabel('Me', { exact: true }).check();
  await sendAs(ada.page, 'Ada', 'Invite');
  await bo.open(await linkShown(ada.page));
  await sendAs(bo.page, 'Bo', 'Join');
  await ada.page.route('**/moves', () => {});
  await sowPit(ada.page, 'Ada', 1);
  await choose(ada.page, 'Settings');
  const backup = await savedFile(ada.page, 'Back up');
  expect(rowsIn(backup, 'live-games')).toEqual([]);

  await choose(bo.page, 'Settings');
  await restore(bo.page, backup);
  await expect(report(bo.page)).toHaveText(/Set aside.*: your unsent live moves.$/);
  await bo.page.keyboard.press('Escape');

  await fresh.open('#/');
  await choose(fresh.page, 'Settings');
  await restore(fresh.page, backup);
  await expect(report(fresh.page)).toHaveText(/^Restored.*your unsent live moves/);
  await bo.page.route('**/moves', () => {});
  await sowPit(bo.page, 'Bo', 1);
  await choose(bo.page, 'Settings');
  await expect(button(bo.page, 'Play as Ada')).toBeDisabled();
});

test('a file that is no backup is called so', async ({ page }) => {
  await openSettings(page);
  for (const text of [fixture('scores-export-1.csv'), '', fixture('record-2048-2.json')]) {
    await restore(page, text);
    await expect(report(page)).toHaveText(/not a tiltsow backup/);
  }
});
