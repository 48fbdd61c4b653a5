// Climbing the Mancala ladder.
import { mancalaSave, nearlyWonMancala } from '../../testing/saves.js';
import { button, choose, expect, spoken, store, test } from '../support/browser-test.js';
import { hole, savedFile, savedMoves } from '../support/game-pages.js';
import { expectPolished } from '../support/page-checks.js';

test('a fair win earns a star, can be shared, and leads to the next opponent', async ({
  context,
  page,
}) => {
  const { save, pit } = nearlyWonMancala('hasty');
  await store(context, 'mancala', save);
  await page.goto('/#/mancala?new');
  await page.getByLabel('Your name').fill('Ada');
  await choose(page, 'Ladder');
  const next = page.getByRole('region', { name: 'Next game' });
  await expect(next).toContainText('Beginner Chick');
  await expect(button(page, 'Perfect Dragon, 0 of 1 star')).toBeVisible();

  await button(next, 'Play').click();
  await button(page, 'Cancel').click();
  await button(page, 'Hasty Hare, 0 of 2 stars').click();
  await button(next, 'Continue').click();
  await hole(page, 'Ada’s store').waitFor();
  await page.keyboard.press(pit);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('I beat Hasty Hare at Mancala');
  expect((await savedFile(page, 'Save the picture')).slice(1, 4)).toBe('PNG');
  await page.keyboard.press('Escape');
  await button(page, 'Play Hungry Piglet').click();
  await expect(page.locator('.plate bdi')).toHaveText(['Hungry Piglet', 'Ada']);

  await page.goto('/#/');
  await expect(page.getByRole('link', { name: 'Play Hungry Piglet' })).toBeVisible();
  await page.getByRole('link', { name: 'Ladder for Mancala' }).click();
  await expect(next).toContainText('Up nextHungry Piglet');
  await button(page, 'Hasty Hare, 1 of 2 stars').click();
  await expectPolished(page, { scrolls: true });
  await button(next, 'Play, going second').click();
  await expect(spoken(page)).toContainText('Hasty Hare sows');
  expect(await savedMoves(page, 'mancala')).toMatch(/^\d/);
});

test('a loss offers an easier opponent', async ({ context, page }) => {
  const seats = {
    names: { south: 'Computer', north: 'Ada' },
    computer: { side: 'south', level: 'casual' },
  };
  await store(context, 'mancala', mancalaSave({ moves: '26512241142512562' }, seats));
  await page.goto('/#/mancala');
  await expect(page.getByRole('heading', { name: 'Casual Cat wins 28 to 20' })).toBeVisible();
  await expect(page.locator('.plate-speech')).toHaveText('Purr-fect.');
  await expect(page.locator('.ending-others > *')).toHaveText(['Play again', 'Review']);
  await button(page, 'Play Thrifty Squirrel').click();
  await expect(page.locator('.plate bdi')).toHaveText(['Thrifty Squirrel', 'Ada']);
});
