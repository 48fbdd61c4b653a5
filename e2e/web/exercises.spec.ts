// Getting better: habits and practice from one's own games, the reason for a hint, puzzles, drills and courses.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { parseExercises, puzzleId } from '../../src/games/2048/exercises/exercise-file.js';
import { unwrap } from '../../src/core/result.js';
import { DIRECTIONS, tilt } from '../../src/games/2048/rules/tilt.js';
import { gridOf, save2048 } from '../../testing/saves.js';
import { button, expect, spoken, store, test } from '../support/browser-test.js';
import { fixture, gridShown, open2048, pickFile, savedFile } from '../support/game-pages.js';
import { expectPolished } from '../support/page-checks.js';

const EXERCISES = unwrap(parseExercises(readFileSync('assets/2048-exercises.json', 'utf8')));

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const heading = (page: Page) => page.getByRole('heading', { level: 2 });
const task = (page: Page) => page.getByRole('region', { name: 'Your task' });

async function restore(page: Page, backup: string) {
  await page.goto('/#/');
  await button(page, 'Settings').click();
  await pickFile(page, 'Restore', backup);
  await expect(page.getByText(/^Restored/).first()).toBeVisible();
  await page.keyboard.press('Escape');
}

test('the same mistake in two games is a habit, comes back as practice, and is in a backup', async ({
  elsewhere: other,
  page,
}) => {
  const backup = JSON.parse(fixture('backup-1.json'));
  const record = {
    format: 1,
    game: 'mancala',
    start: '5 0 0 1 0 2 18 / 0 0 0 3 0 1 18 s',
    moves: '4646',
  };
  const players = [
    { name: 'Ada', score: 21 },
    { name: 'Computer', score: 27, level: 'expert' },
  ];
  const games = ['one', 'two'].map((id) => ({ ...backup.games[0], id, record, players }));
  await restore(page, JSON.stringify({ ...backup, games }));
  await page.goto('/#/coach/habits');
  await button(page, 'Review 2').click();
  const habit = page.getByRole('listitem').filter({ hasText: 'Leaving stones open to a steal' });
  await expect(habit).toContainText('2 times in 2 games');
  await expectPolished(page, { scrolls: true });
  await habit.getByRole('link').first().click();
  await expect(page.getByRole('region', { name: 'Comment' })).toContainText('steal 6 stones');

  await link(page, 'Coach').click();
  await link(page, /Practice 2 mistakes/).click();
  for (const [place, pit, title] of [
    ['1 of 2', '1', 'Well found'],
    ['2 of 2', '4', 'Not that one'],
  ] as const) {
    await expect(task(page)).toContainText(place);
    await page.keyboard.press(pit);
    await expect(heading(page)).toHaveText(title);
    await task(page).getByRole('button').last().click();
  }
  await expect(heading(page)).toHaveText('Done for today');

  await button(page, 'Settings').click();
  await other.clock.setFixedTime(Date.now() + 24 * 3600 * 1000);
  await restore(other, await savedFile(page, 'Back up'));
  await expect(link(other, /Practice 1 mistake /)).toBeVisible();
  await other.goto('/#/coach');
  await expect(link(other, /Your habits Leaving stones/)).toBeVisible();
  await expect(link(other, /Practice 1 mistake /)).toBeVisible();
});

test('a hint gives its reason', async ({ context, page }) => {
  const grid = gridOf('2 8 2 4 / 4 16 8 4 / 16 64 4 16 / 4 32 8 2');
  await store(context, '2048', save2048({ start: { grid } }));
  await open2048(page);
  await page.keyboard.press('h');
  await expect(page.getByText('Each number is the chance')).toBeVisible();
  await button(page, 'Why?').click();
  await expect(spoken(page)).toHaveText(
    'Down makes 8. Up would send the next tile to row 4, column 4, with a 10% chance of ending the game.',
  );
});

test('a 2048 puzzle explains a wrong tilt, and remembers the right one', async ({ page }) => {
  const easy = EXERCISES.puzzles.filter(({ difficulty }) => difficulty === 'easy');
  const puzzle = easy[0]!;
  const wrong = DIRECTIONS.find((way) => way !== puzzle.best && way in puzzle.risks)!;
  await page.goto(`/#/2048/puzzles?id=${puzzleId(puzzle)}`);
  await button(page, `Tilt ${wrong}`).click();
  await expect(spoken(page)).toContainText(new RegExp(`Not ${wrong}.*the engine lost \\d+%`));
  expect(await gridShown(page)).toEqual(puzzle.grid);
  await expectPolished(page);
  await button(page, `Tilt ${puzzle.best}`).click();
  await expect(heading(page)).toHaveText('Solved!');
  await page.reload();
  await expect(page.getByText(`1 of ${easy.length} solved`)).toBeAttached();
});

test('the answer to a puzzle, once shown, can be played but does not solve it', async ({
  page,
}) => {
  const puzzle = EXERCISES.puzzles.find(({ difficulty }) => difficulty === 'easy')!;
  await page.goto(`/#/2048/puzzles?id=${puzzleId(puzzle)}`);
  await button(page, 'Answer').click();
  await button(page, `Tilt ${puzzle.best}`).click();
  await expect.poll(() => gridShown(page)).toEqual(tilt(puzzle.grid, puzzle.best).grid);
  await expect(heading(page)).toHaveText('The answer');
  await expect(page.getByText('0 of 80 solved')).toBeAttached();
});

test('a drill comments on a move, and takes it back', async ({ page }) => {
  const drill = EXERCISES.drills[0]!;
  await page.goto('/#/2048/drills');
  await link(page, drill.title).click();
  await expect(page.locator('.study-panel')).toContainText('The engine gets there');
  await page.keyboard.press('ArrowUp');
  await expect(page.locator('.study-panel')).toContainText('out of its corner');
  await expectPolished(page);
  await page.keyboard.press('u');
  await expect.poll(() => gridShown(page)).toEqual(drill.grid);
});

test('a course points out a missed move, and its opponent replies', async ({ page }) => {
  const lesson = page.getByRole('region', { name: 'Lesson' });
  await page.goto('/#/2048/course');
  await button(page, 'Tilt up').click();
  await expect(page.getByText('Not that one').first()).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(lesson).toContainText('can never move it');
  await expectPolished(page);

  await page.goto('/#/mancala/course?step=6');
  await expect(lesson).toContainText('Starving');
  await page.keyboard.press('4');
  await expect(lesson).toContainText('would have fed them');
});
