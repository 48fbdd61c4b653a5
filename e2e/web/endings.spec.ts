// How games end on a phone, and the settings and buttons for a game screen.
import type { Locator, Page } from '@playwright/test';
import { gridOf, mancalaSave, save2048 } from '../../testing/saves.js';
import { entry } from '../../testing/scores.js';
import { WINDOW_SIZES } from '../../tools/browser/chromium.js';
import { button, choose, expect, spoken, store, test } from '../support/browser-test.js';
import { open2048, savedMoves, tally } from '../support/game-pages.js';
import { expectPolished } from '../support/page-checks.js';
import { writeScores } from '../support/scores-page.js';

/** A whole game of Mancala, which South wins and ends. */
const WON = '26512241142512562';

test.use({ viewport: WINDOW_SIZES.phone });

/** Presses the key that ends the game. The board must stay where it is, between the card's parts. */
async function endBy(page: Page, key: string, board: Locator): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  const before = (await board.boundingBox())!;
  await page.keyboard.press(key);
  const head = (await page.locator('.ending-head').boundingBox())!;
  const body = (await page.locator('.ending-body').boundingBox())!;
  expect(await board.boundingBox()).toEqual(before);
  expect(head.y + head.height).toBeLessThanOrEqual(before.y);
  expect(body.y).toBeGreaterThanOrEqual(before.y + before.height);
  expect(body.y + body.height).toBeLessThanOrEqual(WINDOW_SIZES.phone.height);
}

function isSounding(page: Page): Promise<boolean> {
  return page.evaluate(() => (window as { speakers?: AudioContext }).speakers?.state === 'running');
}

test('a 2048 ending leaves the board in sight, and celebrates a record', async ({
  context,
  page,
  server,
}) => {
  writeScores(server, [entry('Bo', 900), entry('Cy', 100)]);
  const grid = gridOf('1024 512 256 128 / 8 16 32 64 / 64 32 16 8 / 0 16 64 32');
  await store(context, '2048', save2048({ start: { grid, score: 9000 } }, { playedMs: 754_000 }));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open2048(page);
  await endBy(page, 'ArrowLeft', page.getByRole('grid'));
  await expect(page.locator('.ending-figures dd')).toHaveText(['9,000', '1', '12:34']);
  await expect(page.getByText('A new high score!')).toBeVisible();
  const confetti = page.locator('.confetti i').first();
  await expect(confetti).toHaveCSS('animation-duration', '1.5s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(confetti).toHaveCSS('animation-duration', '0s');
  await expect(confetti).toHaveCSS('opacity', '0');
  await button(page, 'Undo').click();
  await expect(button(page, 'Hint')).toBeVisible();
});

test('Counts shows every number, and a Mancala ending leaves the board in sight', async ({
  context,
  page,
}) => {
  const computer = { side: 'north', level: 'beginner' };
  const names = { south: 'Ada', north: 'Computer' };
  const save = mancalaSave({ moves: WON.slice(0, -1) }, { computer, names, playedMs: 0 });
  await store(context, 'mancala', save);
  await page.goto('/#/mancala');
  await choose(page, 'Counts');
  await expect(page.locator('.hole-count:visible')).toHaveCount(14);
  await endBy(page, WON.at(-1)!, page.locator('.mancala'));
  await expect(page.locator('.ending-head')).toContainText(
    new RegExp(
      `^You win \\d+ to \\d+${WON.length} moves in \\d:\\d\\dNext on the ladder: Rowdy Puppy\\.$`,
    ),
  );
  await button(page, 'Play Rowdy Puppy').click();
  await expect(spoken(page)).toHaveText('New game. Your turn.');
});

test('the timer, vim keys, the palette and muting are remembered', async ({ context, page }) => {
  const grid = gridOf('4 4 8 16 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0');
  await store(context, '2048', save2048({ start: { grid } }));
  await page.clock.setFixedTime(0);
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        Object.assign(window, { speakers: this });
      }
    };
  });
  await open2048(page);
  await choose(page, 'Settings');
  for (const name of ['Timer', 'warm colours', 'Vim keys']) await page.getByLabel(name).check();
  await page.getByLabel('Music').fill('2');
  await page.keyboard.press('Escape');
  await expect.poll(() => isSounding(page)).toBe(true);
  await button(page, 'Mute').click();
  await expect.poll(() => isSounding(page)).toBe(false);

  for (const time of [5000, 6000, 7500]) {
    await page.clock.setFixedTime(time);
    await page.keyboard.press('h');
  }
  expect(await savedMoves(page, '2048')).toBe('LLL');
  await page.clock.setFixedTime(12_000);
  await expect(tally(page, 'Time')).toHaveText('0:07');
  await page.reload();
  await expect(tally(page, 'Time')).toHaveText('0:07');
  await expect(page.locator('html')).toHaveAttribute('data-palette', 'warm');
  await expectPolished(page);

  await page.keyboard.press('t');
  await expect(spoken(page)).toContainText('Hint:');
  await button(page, 'Split 32 0:02.5').click();
  await expect(page.getByRole('dialog').getByRole('row').last()).toHaveText('320:02.5+0:02.5');
  await page.keyboard.press('Escape');
  await button(page, 'Unmute').click();
  await choose(page, 'Settings');
  await expect(page.getByText('Music: 20%')).toBeVisible();
});
