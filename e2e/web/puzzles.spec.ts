// The Mancala puzzles in the browser.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, choose, expect, spoken, store, test } from '../support/browser-test.js';
import { expectPolished } from '../support/page-checks.js';

/** Pits 4, 5 and 3 win. */
const CHAIN = '552312b3430009';
const PROGRESS = readFileSync('e2e/fixtures/puzzle-progress-1.json', 'utf8');

const heading = (page: Page) => page.getByRole('heading', { level: 2 });
const pit = (page: Page, number: number) =>
  page.getByRole('button', { name: `Your pit ${number},` });
const stored = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('tiltsow:exercises')!));

test('a wrong move is refuted, the puzzle is tried again, and the result is remembered', async ({
  page,
}) => {
  await page.goto(`/#/mancala/puzzles?id=${CHAIN}`);
  await pit(page, 1).click();
  await expect(heading(page)).toHaveText('Not pit 1');
  await expect(spoken(page)).toContainText(
    'answers with pit 1, stealing 4. At best you lose by 4.',
  );
  await expect(page.getByRole('button', { name: 'Opponent’s store, 13 stones' })).toBeVisible();
  await expectPolished(page);

  await page.keyboard.press('4');
  await expect(page.getByRole('alert')).toHaveText('Press Try again first.');
  await button(page, 'Try again').click();
  await page.getByRole('button', { name: 'Opponent’s pit 2,' }).click();
  await expect(page.getByRole('alert')).toContainText('That pit is your opponent’s');
  await page.keyboard.press('4');
  await expect(heading(page)).toHaveText('Pit 4 is right');
  await page.keyboard.press('1');
  await expect(heading(page)).toHaveText('Not pit 1');
  await page.keyboard.press('u');
  await expect(heading(page)).toHaveText('Pit 4 is right');
  await page.keyboard.type('53');
  await expect(heading(page)).toHaveText('Solved!');
  expect((await stored(page)).outcomes).toEqual({ [CHAIN]: 'solved' });

  await button(page, 'Next').click();
  await expect(heading(page)).toHaveText('Find the winning move');
  await choose(page, 'Choose puzzles');
  await page.getByLabel('Theme', { exact: true }).selectOption({ index: 2 });
  await page.getByLabel('Medium').check();
  await button(page, 'Done').click();
  await expect(page).not.toHaveURL(new RegExp(CHAIN));
  await button(page, 'Hint').click();
  await expect(spoken(page)).toContainText(/It takes \d bonus turns/);
  await page.reload();
  await expect(page.getByText('1 of 40 solved')).toBeAttached();
});

test('stored progress opens, an answer plays itself, and a backup is merged', async ({
  page,
  context,
}) => {
  await store(context, 'puzzles', PROGRESS);
  await page.goto('/#/mancala/puzzles?id=nonsense');
  await expect(page.getByRole('alert')).toContainText('There is no puzzle "nonsense"');
  await choose(page, 'Choose puzzles');
  await expect(page.getByText('2 of 480 solved, 1 at the first try')).toBeVisible();
  await button(page, 'Done').click();

  await page.goto('/#/mancala/puzzles?id=201005g030000l');
  await expect(page.getByRole('alert')).toBeHidden();
  await button(page, 'Answer').click();
  await expect(spoken(page)).toContainText('With pit 3 you feed your opponent nothing.');
  await expect(pit(page, 3)).toHaveAccessibleName(/0 stones/);
  await expect(page.getByRole('link', { name: 'Analyse' })).toHaveAttribute(
    'href',
    /moves=3\d+&at=0/,
  );

  await choose(page, 'Settings');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Back up').click(),
  ]);
  const backup = JSON.parse(readFileSync(await download.path(), 'utf8'));
  const { outcomes } = await stored(page);
  expect(backup.rows.exercises.outcomes).toEqual({
    ...JSON.parse(PROGRESS).outcomes,
    '201005g030000l': 'tried',
  });
  backup.rows.exercises.outcomes = { [CHAIN]: 'clean', '3113b08030011g': 'tried' };
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Restore').click(),
  ]);
  await chooser.setFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(backup)),
  });
  await expect
    .poll(async () => (await stored(page)).outcomes)
    .toEqual({ ...outcomes, [CHAIN]: 'clean' });
});

test('puzzles that did not load can be asked for again, and are kept for offline use', async ({
  page,
  request,
}) => {
  await page.route('**/mancala-puzzles.json', (route) => route.abort(), { times: 1 });
  await page.goto('/#/mancala/puzzles');
  await expect(page.getByRole('alert')).toContainText('The puzzles could not be loaded');
  await button(page, 'Try again').click();
  await expect(heading(page)).toHaveText('Find the winning move');
  expect(await (await request.get('/sw.js')).text()).toContain('mancala-puzzles.json');
});
