// The daily challenges and the home screen, with a set clock.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { dailyPuzzle } from '../../src/coach/exercises/daily.js';
import { idOf, kindOfPuzzle, parsePuzzles } from '../../src/games/mancala/exercises/puzzle-file.js';
import { unwrap } from '../../src/core/result.js';
import { formatNumber } from '../../src/messages/format.js';
import { engineScoreOn } from '../../src/play/daily/engine-score.js';
import { replayDaily } from '../../src/play/daily/game.js';
import { rowsIn } from '../../testing/backups.js';
import { dailyMoves } from '../../testing/daily.js';
import { WINDOW_SIZES } from '../../tools/browser/chromium.js';
import { button, choose, expect, store } from '../support/browser-test.js';
import { expectUsable, sendAs, test } from '../support/friends-test.js';
import { fixture, pickFile, savedFile } from '../support/game-pages.js';
import { expectPolished } from '../support/page-checks.js';

const DAY = '2026-01-31';
const MOVES = dailyMoves(DAY);
const SCORE = unwrap(replayDaily(DAY, MOVES)).state.score;
const ARROWS: Record<string, string> = { L: 'Left', U: 'Up', R: 'Right', D: 'Down' };

function logAfter(count: number) {
  const game = { moves: MOVES.slice(0, count), score: SCORE, maxTile: 256, isOnTime: true };
  return { format: 1, day: DAY, game: { ...game, isOver: count === MOVES.length } };
}

async function play(page: Page, moves: string) {
  await expect(page.getByRole('grid')).toBeFocused();
  for (const letter of moves) await page.keyboard.press(`Arrow${ARROWS[letter]}`);
}

const link = (page: Page, name: RegExp | string) => page.getByRole('link', { name });

test.describe('in New York', () => {
  test.use({ timezoneId: 'America/New_York', permissions: ['clipboard-read', 'clipboard-write'] });

  test('a game outlasts midnight and a reload, counts once, and is shared', async ({
    page,
    context,
  }) => {
    const solved = { isSolved: true, isOnTime: true };
    await store(context, 'daily:2026-01-30', { format: 1, day: '2026-01-30', puzzle: solved });
    await store(context, `daily:${DAY}`, logAfter(244));
    await page.clock.setFixedTime('2026-02-01T04:59:00Z');
    await page.goto('/#/daily/2048');
    await play(page, MOVES.slice(244, 247));
    await page.keyboard.press('u');
    await expectPolished(page);
    await page.clock.setFixedTime('2026-02-01T05:01:00Z');
    await page.reload();
    await play(page, MOVES.slice(247));
    const result = page.getByRole('region', { name: 'Result' });
    await expect(result).toContainText(`${formatNumber(SCORE)} points`);
    await expect(result).toContainText(`the computer’s ${formatNumber(engineScoreOn(DAY))}`);
    await expect(result).toContainText('2-day streak');
    await expectUsable(page);

    await button(page, 'Play again').click();
    await play(page, MOVES.slice(0, 2));
    await expect(page.getByText(`Your first try, ${formatNumber(SCORE)}, stands.`)).toBeVisible();
    await link(page, 'Daily').click();
    await expect(link(page, /Daily 2048/)).toContainText(`${formatNumber(SCORE)} points`);
    await button(page, 'Share').click();
    await button(page, 'Copy the text').click();
    await expect(page.getByText('Copied.')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      new RegExp(
        `^tiltsow daily, 31 January 2026\n2048: ${formatNumber(SCORE)} points.*2-day streak$`,
        's',
      ),
    );
    const saved = page.waitForEvent('download');
    await button(page, 'Save the picture').click();
    const picture = readFileSync(await (await saved).path());
    expect([picture.toString('latin1', 1, 4), picture.length > 10_000]).toEqual(['PNG', true]);
    await expectPolished(page, { scrolls: true });
  });

  test('a game and a puzzle that are left open overnight name their day, and lead to today’s', async ({
    page,
    context,
  }) => {
    await page.setViewportSize(WINDOW_SIZES.phone);
    await store(context, `daily:${DAY}`, logAfter(249));
    const wakeOn = async (day: string) => {
      await page.clock.setFixedTime(`${day}T13:00:00Z`);
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    };
    for (const [path, name] of [
      ['puzzle', 'Today’s puzzle'],
      ['2048', 'Today’s game'],
    ] as const) {
      await wakeOn(DAY);
      await page.goto(`/#/daily/${path}`);
      await expect(page.getByText(/first try counts/)).toBeVisible();
      await expect(link(page, name)).toHaveCount(0);
      await wakeOn('2026-02-01');
      await expect(page.getByText(/31 January/)).toBeVisible();
      await expectUsable(page);
      await link(page, name).click();
      await expect(page).toHaveURL(new RegExp(`${path}.date=2026-02-01`));
      await expect(link(page, name)).toHaveCount(0);
    }
    await page.goBack();
    await expect(page.getByText('It still counts for your streak.')).toBeVisible();
    await wakeOn('2026-02-02');
    await expect(page.getByText('Played late')).toBeVisible();
    await page.keyboard.press(`Arrow${ARROWS[MOVES.at(-1)!]}`);
    const result = page.getByRole('region', { name: 'Result' });
    await expect(result).toContainText('31 January');
    await expect(result.getByRole('link', { name: 'Today’s' })).toHaveAttribute(
      'href',
      /2026-02-02/,
    );
    await expectUsable(page);
  });

  test('the home screen grows with play, and follows the date', async ({ page }) => {
    const puzzles = unwrap(parsePuzzles(readFileSync('assets/mancala-puzzles.json', 'utf8')));
    const puzzle = dailyPuzzle(puzzles, DAY, { idOf, kindOf: kindOfPuzzle });
    await page.clock.setFixedTime(`${DAY}T17:00:00Z`);
    await page.goto('/');
    await page.locator('a[href="#/daily"]').click();
    await link(page, /Daily Mancala/).click();
    await expect(page.getByText('Your first try counts.')).toBeVisible();
    await expect(button(page, 'Answer')).toHaveCount(0);
    await page.keyboard.press(Object.keys(puzzle.wrong).find((moves) => moves.length === 1)!);
    await page.reload();
    await expect(button(page, 'Answer')).toBeEnabled();
    await page.keyboard.type(puzzle.solution);
    await expect(page.getByRole('heading', { name: 'Solved!' })).toBeVisible();
    await expectPolished(page);
    await link(page, 'Done').click();
    await expect(
      button(page, '31 January 2026. Mancala puzzle: missed at the first try.'),
    ).toBeVisible();
    await expect(button(page, 'Feb')).toBeDisabled();
    await expectPolished(page, { scrolls: true });

    await page.evaluate(
      (saves) =>
        Object.entries(saves).forEach(([name, text]) =>
          localStorage.setItem(`tiltsow:${name}`, text),
        ),
      { 'link:challenge:a': fixture('browser-challenge-1.json'), 'daily:2026-01-01': '{' },
    );
    await page.getByRole('navigation').getByRole('link', { name: 'Play' }).click();
    await expect(page.getByText('1-day streak')).toBeVisible();
    await expect(link(page, /Ada.*Your turn/)).toBeVisible();
    await expectPolished(page, { scrolls: true });
    await page.clock.setFixedTime('2026-02-02T17:00:00Z');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(link(page, /Daily Mancala/)).toContainText('Find the best move');
    await expect(page.getByText('streak')).toHaveCount(0);
    await page.goto('/#/daily/2048?date=2026-02-03');
    await expect(page.getByText('open on that day')).toBeVisible();
  });
});

test('on a host, a finished game enters the leaderboard', async ({ host, person }) => {
  const { page, open } = await person(host.address);
  await store(page.context(), `daily:${DAY}`, logAfter(MOVES.length));
  await open(`#/daily?date=${DAY}`);
  await sendAs(page, '<b>Ada', 'Enter my score');
  await expect(page.getByRole('row')).toHaveText([`1<b>Ada${formatNumber(SCORE)}`]);
  await page.reload();
  await expect(page.getByText('You are number 1 of 1.')).toBeVisible();
  await expect(button(page, 'Enter my score')).toHaveCount(0);
  await expectUsable(page, { scrolls: true });
});

test('days move in a backup, and a first try here is not replaced', async ({ server, person }) => {
  const [old, fresh] = [await person(server.url), await person(server.url)];
  const stored = JSON.parse(fixture('daily-log-1.json'));
  const other = { ...logAfter(9), game: { ...logAfter(9).game, moves: dailyMoves(DAY, 99, 2) } };
  await store(old.page.context(), `daily:${stored.day}`, stored);
  await store(old.page.context(), `daily:${DAY}`, logAfter(MOVES.length));
  await store(fresh.page.context(), `daily:${DAY}`, other);
  for (const { page, open } of [old, fresh]) {
    await open('#/');
    await choose(page, 'Settings');
  }
  await pickFile(fresh.page, 'Restore', await savedFile(old.page, 'Back up'));
  await expect(fresh.page.getByText(/^Restored/)).toBeVisible();
  const backup = await savedFile(fresh.page, 'Back up');
  expect(rowsIn(backup, 'daily')).toEqual(expect.arrayContaining([stored, other]));
  expect(JSON.parse(backup).setAside.map(JSON.parse)).toEqual([logAfter(MOVES.length)]);
});
