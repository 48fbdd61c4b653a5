import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { AppServer } from '../../tools/browser/app-server.js';
import { button, choose, expect, test } from '../support/browser-test.js';
import { expectPolished } from '../support/page-checks.js';
import {
  deleteScore,
  importScores,
  namesShown,
  scoresInFile,
  writeScores,
} from '../support/scores-page.js';
import { AWKWARD_NAMES, entry } from '../../testing/scores.js';

const players = (count: number) =>
  Array.from({ length: count }, (_, n) => entry(`P${n + 1}`, 1000 - n));

/** Runs `tiltsow scores ARGS` on the server's data folder. */
function command(server: AppServer, args: string, input = ''): string {
  const env = { ...process.env, TILTSOW_HOME: server.home };
  const words = ['bin/tiltsow.js', 'scores', ...args.split(' ')];
  return execFileSync(process.execPath, words, { env, input, encoding: 'utf8' });
}

/** As when the player returns from another window. */
function comeBack(page: Page) {
  return page.evaluate(() => dispatchEvent(new Event('focus')));
}

test('the top five of each game are imported, deleted and shared with the command', async ({
  page,
  server,
}) => {
  const sower = (score: number) => entry('Zoë', score, { game: 'mancala', level: 'casual' });
  writeScores(server, [
    ...players(6),
    sower(30),
    sower(20),
    entry('W'.repeat(40), 8, { game: 'mancala', assisted: true }),
  ]);
  await page.goto('/#/scores');
  const [mancala, tiles] = [
    page.getByRole('region', { name: 'Mancala' }),
    page.getByRole('region', { name: '2048' }),
  ];
  await expect(namesShown(tiles)).toHaveText(['P1', 'P2', 'P3', 'P4', 'P5']);
  await expectPolished(page, { scrolls: true });

  await test.step('a deletion finds its name, and can be undone', async () => {
    await choose(page, 'Delete');
    await page.getByLabel('Name').fill('Nobody');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('Name "Nobody" not found');
    await page.getByLabel('Name').fill(' ZOE\u0308 ');
    await page.keyboard.press('Enter');
    await expect(button(page, 'Highest 30')).toBeVisible();
    await expectPolished(page, { scrolls: true });
    await button(page, 'Lowest 20').click();
    await expect(button(page, 'More')).toBeFocused();
    const inFile = () => scoresInFile(server).filter((line) => line.startsWith('Zoë'));
    await expect.poll(inFile).toEqual(['Zoë 30']);
    await button(page, 'Undo').click();
    await expect.poll(inFile).toEqual(['Zoë 30', 'Zoë 20']);
  });

  await test.step('an import names a wrong line, and asks what its file leaves open', async () => {
    await importScores(page, 'game,name,score\n2048,Bob,8\n2048,Cy,lots\n');
    await expect(page.getByRole('dialog', { name: 'Nothing was imported' })).toContainText(
      'Line 3: The score "lots"',
    );
    await button(page, 'Close').click();
    await importScores(page, 'Name;Score;Date\nAda;31;01/02/2026\n');
    await button(page.getByRole('dialog'), 'Mancala').click();
    await expect(button(page, 'Day first')).toBeVisible();
    await expectPolished(page, { scrolls: true });
    await button(page, 'Day first').click();
    await expect(mancala.locator('time').first()).toHaveAttribute('datetime', /^2026-02-01/);
    await expect(mancala).toContainText('4 scores');
    await expect(tiles).toContainText('6 scores');
  });

  await test.step('Mancala’s table narrows to one opponent', async () => {
    await page.getByRole('link', { name: 'All Mancala scores' }).click();
    const opponent = page.getByLabel('Opponent');
    await opponent.selectOption({ label: 'Casual Cat' });
    await expect(namesShown(page)).toHaveText(['Zoë', 'Zoë']);
    await opponent.selectOption({ label: 'People' });
    await page.reload();
    await expect(namesShown(page)).toHaveText(['Ada', 'W'.repeat(40)]);
    await page.goBack();
  });

  await test.step("the command has the browser's score, and the browser the command's", async () => {
    await expect.poll(() => scoresInFile(server)).toContain('Ada 31');
    expect(command(server, '--game mancala --json')).toMatch(/^.*"name":"Ada","score":31/);
    command(server, 'import - --game 2048', 'name,score\nTerminal,4096');
    await expect(namesShown(tiles).first()).toHaveText('Terminal');
  });
});

test("a game's screen has variants, pages and the filter, and shows names as typed", async ({
  page,
  server,
}) => {
  const helped = entry('Helped', 2000, { assisted: true });
  writeScores(server, [...players(51), helped, entry('Big', 9, { variant: '5x5' })], 'oops\n');
  await page.goto('/#/2048/scores?variant=5x5');
  await expect(namesShown(page)).toHaveText(['Big']);
  await page.getByLabel('Board size').selectOption('4x4');
  await expect(page.getByText('52 scores')).toBeVisible();
  await button(page, 'Next').click();
  await expect(namesShown(page)).toHaveText(['P50', 'P51']);
  await page.getByText('1 line of the scores file cannot be read').click();
  await expect(page.getByText('Line 56: An entry has 8 fields')).toBeVisible();
  await expectPolished(page, { scrolls: true });
  await page.getByLabel('Hide assisted games').check();
  await expect(page.getByText('51 scores')).toBeVisible();
  await expect(namesShown(page).first()).toHaveText('P1');

  await test.step('awkward names are the same after export and import', async () => {
    writeScores(
      server,
      AWKWARD_NAMES.map((name) => entry(name, 8)),
    );
    await comeBack(page);
    await expect(namesShown(page)).toHaveText(AWKWARD_NAMES);
    await expect(page.getByLabel('Board size')).toHaveCount(0);
    const download = page.waitForEvent('download');
    await choose(page, 'Export');
    const csv = readFileSync(await (await download).path());
    expect(csv.toString()).toMatch(/^\ufeffgame,.*,'=1\+1,/s);

    writeScores(server, []);
    await comeBack(page);
    await expect(page.getByText('No scores yet')).toBeVisible();
    await importScores(page, csv);
    await expect(namesShown(page)).toHaveText(AWKWARD_NAMES);
    await importScores(page, csv);
    await expect(page.getByText('Added 0 scores; 7 were already here.')).toBeVisible();
  });

  await test.step('Ctrl+Z undoes a deletion', async () => {
    await deleteScore(page, '<b>al</b>', 'Delete 8');
    await expect(page.getByText('Deleted <b>Al</b>’s score of 8.')).toBeVisible();
    await expect(namesShown(page)).toHaveText(AWKWARD_NAMES.slice(1));
    await page.keyboard.press('Control+z');
    await expect(namesShown(page)).toHaveCount(AWKWARD_NAMES.length);
  });
});

test('an import shows a name as it was read, and another encoding puts it right', async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}#/2048/scores`);
  await importScores(page, Buffer.from('name;score\r\n\xce\xeb\xfc\xe3\xe0;64\r\n', 'latin1'));
  const dialog = page.getByRole('dialog', { name: 'Is this name right?' });
  await expect(dialog).toContainText('(windows-1252), which gives the name "Îëüãà"');
  await dialog.getByRole('combobox').selectOption('windows-1251');
  await expect(dialog).toContainText('"Ольга"');
  await expectPolished(page, { scrolls: true });
  await button(dialog, 'Done').click();
  await expect(namesShown(page)).toHaveText(['Ольга']);
  await expect.poll(() => scoresInFile(server)).toEqual(['Ольга 64']);
});

test('a large table shows before its first sync ends, and a deletion waits for that', async ({
  context,
  page,
  server,
}) => {
  writeScores(
    server,
    Array.from({ length: 1500 }, (_, index) => entry(`Player ${index}`, 4 * index + 4)),
  );
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route('**/api/sync/scores', (route) => released.then(() => route.continue()));
  await page.goto('/#/2048/scores');
  await expect(namesShown(page).first()).toHaveText('Player 1499');
  await choose(page, 'Delete');
  await page.getByLabel('Name').fill('Player 1499');
  await page.keyboard.press('Enter');
  release();
  await button(page, 'Delete 6,000').click();
  await expect(namesShown(page).first()).toHaveText('Player 1498');
  await expect.poll(() => scoresInFile(server).length).toBe(1499);
});
