// Climbing the Mancala ladder.
import { nearlyWonMancala } from '../../testing/saves.js';
import { button, expect, store, test } from '../support/browser-test.js';
import { hole, savedMoves } from '../support/game-pages.js';
import { expectPolished } from '../support/page-checks.js';

test('a fair win shows on the ladder, and leads to the other side', async ({ context, page }) => {
  const { save, pit } = nearlyWonMancala('hasty');
  await store(context, 'mancala', save);
  await page.goto('/#/mancala?new');
  await page.getByLabel('Your name').fill('Ada');
  await page.getByRole('link', { name: 'Ladder' }).click();
  const next = page.getByRole('region', { name: 'Next game' });
  await expect(next).toContainText('Beginner Chick');

  await next.getByRole('button').click();
  await button(page, 'Cancel').click();
  await button(page, 'Go first against Hasty Hare').click();
  await hole(page, 'Ada’s store').waitFor();
  await page.keyboard.press(pit);
  await expect(page.getByText('Now beat Hasty Hare going second.')).toBeVisible();
  await button(page, 'Go second').click();
  await expect.poll(() => savedMoves(page, 'mancala')).toMatch(/^\d/);

  await page.goBack();
  await expect(next).toContainText(/Hasty Hare.*Continue/);
  await expect(button(page, 'Won first against Hasty Hare. Play again')).toBeVisible();
  await expectPolished(page, { scrolls: true });
  await button(page, 'Go first against Artful Fox').click();
  await button(page, 'New game').click();
  await expect(hole(page, 'Ada’s store')).toBeVisible();
  await expect(page.locator('main')).toContainText(/artful/i);
});
