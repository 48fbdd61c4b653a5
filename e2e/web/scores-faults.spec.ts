import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { BrowserContext, Page } from '@playwright/test';
import sirv from 'sirv';
import { appFolder } from '../../src/node/paths.js';
import { rowsIn } from '../../testing/backups.js';
import { button, choose, expect, menuItem, store, test } from '../support/browser-test.js';
import { savedFile } from '../support/game-pages.js';
import { gridOf, save2048 } from '../../testing/saves.js';
import { deleteScore, namesShown, scoresInFile, writeScores } from '../support/scores-page.js';
import { entry } from '../../testing/scores.js';

const LAST_BOARD = gridOf('2 2 8 16 / 8 32 64 128 / 4 16 32 64 / 2 4 8 16');
const RESULT = 'Player 1004';

test.beforeEach(({ context }) =>
  store(context, '2048', save2048({ start: { grid: LAST_BOARD, score: 1000 } })),
);

/** Visits the scores and then the board, so that neither needs the server again. */
async function openBoard(page: Page, app = '/') {
  await page.goto(`${app}#/2048/scores`);
  await expect(page.getByText(/^(Kept in this browser|Kept on)/)).toBeVisible();
  const ending = page.waitForResponse(/\/extras-[\w-]+\.js$/);
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await page.evaluate((url) => import(url).then(() => undefined), (await ending).url());
  await expect(page.getByRole('grid')).toBeVisible();
}

/** Makes the game's last move, and goes back to the scores. */
async function finishGame(page: Page) {
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
  await page.goBack();
  await expect(namesShown(page)).toContainText(['Player']);
}

/** Runs `code` first in every page and in the scores worker. */
async function breakStorage(context: BrowserContext, code: string) {
  await context.addInitScript(code);
  await context.route('**/assets/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      contentType: 'text/javascript',
      body: `${code};\n${await response.text()}`,
    });
  });
}

test('changes made while the server is away reach the file once, from either of two tabs', async ({
  context,
  page,
  server,
}) => {
  writeScores(server, [entry('Ada', 8), entry('Bob', 4)]);
  const other = await context.newPage();
  await other.goto('/#/2048/scores');
  await expect(namesShown(other)).toHaveText(['Ada', 'Bob']);
  await openBoard(page);

  await server.stop();
  await finishGame(page);
  await expect(page.getByRole('link', { name: 'Review Player’s game of 1,004' })).toHaveAttribute(
    'href',
    /^#\/review\?game=saved2048/,
  );
  await deleteScore(other, 'Bob', 'Delete 4');
  for (const tab of [page, other]) await expect(namesShown(tab)).toHaveText(['Player', 'Ada']);
  await expect(other.getByText('2 changes are kept in this browser')).toBeVisible();
  await page.close();

  await server.start();
  await expect(other.getByText('Kept on this computer')).toBeVisible();
  await expect.poll(() => scoresInFile(server)).toEqual(['Ada 8', RESULT]);
});

for (const [fault, code] of Object.entries({
  blocked: `IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }`,
  full: `IDBObjectStore.prototype.add = IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }`,
})) {
  test(`with storage ${fault} and the server away, a score waits in memory and says so`, async ({
    context,
    page,
    server,
  }) => {
    await breakStorage(context, code);
    await openBoard(page);
    await server.stop();
    await finishGame(page);
    const warning = page.getByRole('main').getByRole('alert');
    await expect(warning).toContainText('recent changes are not saved');

    await server.start();
    await expect(warning).toHaveCount(0);
    expect(scoresInFile(server)).toEqual([RESULT]);
  });
}

test('with the server suspended, export, delete and undo act on the browser’s copy', async ({
  context,
  page,
  server,
}) => {
  writeScores(server, [entry('Ada', 8), entry('Bob', 4)]);
  await page.goto('/#/2048/scores');
  await expect(namesShown(page)).toHaveText(['Ada', 'Bob']);
  const hanging = context.waitForEvent('request', (request) =>
    request.url().endsWith('/api/sync/scores'),
  );
  await context.route('**/api/sync/scores', () => {});
  await deleteScore(page, 'Bob', 'Delete 4');
  await hanging;
  await button(page, 'Undo').click();
  await expect(page.getByText('Restored Bob’s score').first()).toBeVisible();
  await page.reload();
  await expect(namesShown(page)).toHaveText(['Ada', 'Bob']);
  await menuItem(page, 'Export');
  expect(await savedFile(page, 'Export')).toContain(',Bob,4,');
});

test('syncing resumes after another program has answered 404 on the port', async ({
  context,
  page,
  server,
}) => {
  writeScores(server, [entry('Ada', 8), entry('Bob', 4)]);
  await page.goto('/#/2048/scores');
  await expect(page.getByText('Kept on this computer')).toBeVisible();
  await context.route('**/api/sync/scores', (route) => route.fulfill({ status: 404 }));
  await deleteScore(page, 'Bob', 'Delete 4');
  await expect(page.getByText('kept in this browser until')).toBeVisible();
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await expect.poll(() => scoresInFile(server)).toEqual(['Ada 8']);
});

test('a backup holds the game that full storage refused', async ({ page }) => {
  await page.goto('/#/2048');
  await expect(page.getByRole('grid')).toBeVisible();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.keyboard.press('ArrowLeft');
  await choose(page, 'Settings');
  await expect(page.getByText(/only in this browser.*seven days/)).toBeVisible();
  expect(rowsIn(await savedFile(page, 'Back up'), '2048')).toMatchObject([
    { record: { moves: 'L' } },
  ]);
});

test('a static host keeps scores in the browser, and is asked nothing', async ({ page }) => {
  const asked: string[] = [];
  const files = sirv(appFolder());
  const host = createServer((request, response) => {
    if (request.url!.includes('api')) asked.push(`${request.method} ${request.url}`);
    request.url = request.url!.replace('/games/tiltsow', '');
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  try {
    await openBoard(
      page,
      `http://127.0.0.1:${(host.address() as AddressInfo).port}/games/tiltsow/`,
    );
    await finishGame(page);
    await page.reload();
    await expect(page.getByText('Kept in this browser.')).toBeVisible();
    await expect(namesShown(page)).toHaveText(['Player']);
    await expect(page.getByText('Safari does after seven days')).toBeVisible();
    await page.getByRole('link', { name: 'Make a backup…' }).click();
    expect(rowsIn(await savedFile(page, 'Back up'), 'scores')).toHaveLength(1);
    expect(asked).toEqual([]);
  } finally {
    host.close().closeAllConnections();
  }
});

test('an outbox of format 1 is handed over once, though the answer is lost', async ({
  context,
  page,
  server,
}) => {
  const fixture = JSON.parse(readFileSync('e2e/fixtures/scores-browser-1.json', 'utf8'));
  await page.goto('/icon.svg');
  await page.evaluate(async ({ database, version, table, outbox }) => {
    const request = indexedDB.open(database, version);
    request.onupgradeneeded = () => {
      const changes = request.result.createObjectStore('outbox', { autoIncrement: true });
      changes.createIndex('id', 'id');
      for (const change of outbox) changes.add(change);
      const seen = request.result.createObjectStore('table');
      for (const [key, value] of Object.entries(table)) seen.add(value, key);
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
  }, fixture);
  let deliversChanges = false;
  let wasAnswered = false;
  await context.route('**/api/sync/scores', async (route) => {
    if (deliversChanges && route.request().postDataJSON().writes.length === 0 && !wasAnswered)
      return route.continue();
    if (deliversChanges) wasAnswered ||= (await route.fetch()).ok();
    return route.abort();
  });
  await page.goto('/#/2048/scores');
  await expect(namesShown(page)).toHaveText(['Ada', 'Cy']);
  deliversChanges = true;
  await expect.poll(() => wasAnswered).toBe(true);
  await expect.poll(() => scoresInFile(server)).toEqual(['Cy 2400']);

  // The entry is deleted elsewhere while the browser still takes it for unsent.
  await server.stop();
  writeScores(server, []);
  await server.start();
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(page.getByText('Kept on this computer')).toBeVisible();
  await expect(page.getByText('No scores yet')).toBeVisible();
  expect(scoresInFile(server)).toEqual([]);
});
