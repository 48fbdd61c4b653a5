// The statistics screen: it follows the kept games through restores, other tabs and lost summaries.
import type { Page } from '@playwright/test';
import { PACKING_FORMAT } from '../../src/progress/statistics/packing.js';
import { statisticsOf } from '../../src/progress/statistics/statistics.js';
import { summariseGame } from '../../src/progress/statistics/summary.js';
import { headlines } from '../../src/progress/statistics/wording.js';
import type { KeptGame } from '../../src/play/kept-game.js';
import { madeUpGames, madeUpReviews } from '../../testing/kept-games.js';
import { button, choose, expect, test } from '../support/browser-test.js';
import { fixture, pickFile, savedFile } from '../support/game-pages.js';
import { expectPolished } from '../support/page-checks.js';

const GAMES = madeUpGames(120);
const OLD_BACKUP = JSON.parse(fixture('backup-1.json')) as { games: KeptGame[] };

const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function restore(page: Page, backup: object): Promise<void> {
  await choose(page, 'Settings');
  await pickFile(
    page,
    'Restore',
    JSON.stringify({ ...backup, saves: { '2048': null, mancala: null } }),
  );
  await expect(page.getByText(/^Restored/).first()).toBeVisible();
  await page.keyboard.press('Escape');
}

async function expectCountOf(page: Page, games: KeptGame[], selection = {}): Promise<void> {
  const statistics = statisticsOf(games.map(summariseGame), [], { game: 'mancala', ...selection });
  await expect(card(page, 'In all').locator('dt, dd')).toHaveText(headlines(statistics).flat());
}

/** Writes past the app, as a damaged disk would. */
function changeStore(page: Page, put: object[], deleted: string[] = []): Promise<void> {
  return page.evaluate(
    async (changes) => {
      const request = indexedDB.open('tiltsow-history', 1);
      await new Promise((opened) => request.addEventListener('success', opened));
      const store = request.result.transaction('games', 'readwrite').objectStore('games');
      for (const row of changes.put) store.put(row);
      for (const id of changes.deleted) store.delete(id);
      await new Promise((done) => store.transaction.addEventListener('complete', done));
    },
    { put, deleted },
  );
}

test('statistics come whole through a backup, and a reload keeps what was chosen', async ({
  elsewhere: other,
  page,
}) => {
  await page.goto('/#/stats');
  await expect(page.getByRole('link', { name: 'Play Mancala' })).toBeVisible();
  await restore(page, OLD_BACKUP);
  await expect(card(page, 'Two players here').getByRole('row').last()).toHaveText('Ada v Bo001');

  const puzzles = JSON.parse(fixture('puzzle-progress-1.json')) as object;
  const settings = { format: 1, music: 0 };
  await restore(page, {
    ...OLD_BACKUP,
    settings,
    games: GAMES,
    reviews: madeUpReviews(GAMES),
    puzzles,
    daily: ['2026-01-01', '2026-01-02', '2026-01-04'].map((day) => ({
      format: 1,
      day,
      puzzle: { isSolved: true, isOnTime: true },
    })),
  });
  await expect(card(page, 'Daily challenges').locator('dd')).toHaveText(['0', '2', '3']);
  const games = [...GAMES, ...OLD_BACKUP.games];
  await expectCountOf(page, games);
  await page.getByLabel('Player', { exact: true }).selectOption('Ada');
  await expect(card(page, 'Two players here')).toBeHidden();
  await page
    .getByLabel('House rules', { exact: true })
    .and(page.locator('select'))
    .selectOption('standard');
  await expect(card(page, 'Scores')).toBeVisible();
  await page.getByLabel('Include assisted games').check();
  await expect(page).toHaveURL(/assisted/);
  await page.reload();
  await expectCountOf(page, games, { name: 'Ada', variant: 'standard', withAssisted: true });
  await expect(card(page, 'Accuracy').getByRole('img')).toHaveAccessibleName(/from [\d.]+% to/);
  const text = await page.getByRole('main').innerText();
  await page.getByText('Accuracy as a table').click();
  await expect(card(page, 'Accuracy').getByRole('table')).toContainText('2025');
  await expectPolished(page, { scrolls: true });

  await test.step('a name holds in a game that it never played', async () => {
    const address = page.url();
    await page.goto('/#/stats?game=mancala&name=Cy');
    await page.getByLabel('2048', { exact: true }).check();
    await expect(page.getByText('Cy has not finished a game of 2048 yet')).toBeVisible();
    await expect(page.getByLabel('Player', { exact: true })).toHaveValue('Cy');
    await expect(page.locator('main :is(dd, td)')).toHaveCount(0);
    await page.goto('/#/you');
    const played = games.filter(({ record }) => record.game === 'mancala').length;
    await expect(card(page, 'Mancala').locator('dd').first()).toHaveText(String(played));
    await page.goto(address);
  });

  await choose(page, 'Settings');
  const backup = JSON.parse(await savedFile(page, 'Back up')) as object;
  await other.goto(page.url());
  await restore(other, backup);
  await expect.poll(() => other.getByRole('main').innerText()).toBe(text);
});

test('statistics follow another tab, and damage', async ({ context, page }) => {
  const games = GAMES.filter(({ record, assisted }) => record.game === 'mancala' && !assisted);
  await page.goto('/#/stats');
  await expect(page.getByRole('link', { name: 'Play Mancala' })).toBeVisible();
  await changeStore(page, games);
  await page.reload();
  await expectCountOf(page, games);

  const other = await context.newPage();
  await other.goto('/#/coach');
  await choose(other, 'Remove games');
  await button(other, 'Remove').first().click();
  await expectCountOf(page, games.slice(0, -1));
  await button(other, 'Undo').click();
  await expectCountOf(page, games);
  games[0] = { ...games[0]!, date: '2027-01-01T00:00:00.000Z', assisted: true };
  await restore(other, { ...OLD_BACKUP, games: [games[0]] });
  await expectCountOf(page, games);

  const damaged = Array.from({ length: 32 }, (_, id) => ({
    id,
    format: PACKING_FORMAT,
    bytes: id % 2 ? new Uint8Array([91, 123]) : null,
  }));
  const removed = games.splice(1, 20).map(({ id }) => id);
  await changeStore(page, [...damaged, { id: 'newer', format: 99 }], removed);
  await page.reload();
  await expectCountOf(page, games);
  await expect(page.getByText('1 game is damaged or from a newer tiltsow')).toBeVisible();
});
