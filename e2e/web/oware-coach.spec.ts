// Oware's coach in the browser: the review, the analysis board and the daily puzzle.
import { readFileSync } from 'node:fs';
import { dailyPuzzle } from '../../src/coach/exercises/daily.js';
import { unwrap } from '../../src/core/result.js';
import { idOf, parsePuzzles, PUZZLES_FILE } from '../../src/games/oware/exercises/puzzle-file.js';
import { button, choose, expect, test } from '../support/browser-test.js';
import { MISSED_CAPTURE } from '../support/scenes/oware-coach.js';

test('a mistake is explained and tried again, and a position is played on', async ({ page }) => {
  await page.goto(`/${MISSED_CAPTURE}&at=0`);
  await expect(page.getByRole('main')).toContainText('Pit 2 missed a capture of 12 seeds.');
  await choose(page, 'Retry mistakes');
  await expect(page.getByRole('heading', { name: 'Find a better' })).toBeVisible();
  await page.keyboard.press('5');
  await expect(page.getByRole('main')).toContainText('No move looks clearly better.');

  await page.goto('/#/oware/analysis');
  await expect(page.getByRole('heading', { name: /South: about/ })).toBeVisible();
  await page.keyboard.press('6');
  await expect(page.getByRole('heading', { name: /North: about \d+% to win/ })).toBeVisible();
  await choose(page, 'Play on');
  await page.getByRole('dialog').getByRole('button', { name: 'Start' }).click();
  await expect(page).toHaveURL(/#\/oware$/);
  expect(await page.evaluate(() => localStorage.getItem('tiltsow:oware'))).toContain('s moves 6');
});

test('the daily puzzle keeps the streak, and leaves Mancala’s open', async ({ page }) => {
  const puzzles = unwrap(parsePuzzles(readFileSync(`assets/${PUZZLES_FILE}`, 'utf8')));
  const { right } = dailyPuzzle(puzzles, '2027-01-31', { idOf, kindOf: (each) => each });
  await page.clock.setFixedTime('2027-01-31T17:00:00Z');
  await page.goto('/#/daily');
  await page.getByRole('link', { name: /Daily Oware/ }).click();
  await expect(page.getByText('Your first try counts.')).toBeVisible();
  await page.keyboard.press(right[1][0]!);
  await expect(page.getByText('1-day streak')).toBeVisible();
  await page.getByRole('link', { name: 'Done' }).click();
  await expect(
    button(page, '31 January 2027. Oware puzzle: solved at the first try.'),
  ).toBeVisible();
  await expect(page.getByRole('link', { name: /Daily Mancala/ })).toContainText(
    'Find the best move',
  );
});
