// The Mancala screen, played as people play it.
import type { Page } from '@playwright/test';
import { unwrap } from '../../src/core/result.js';
import { legalPits, sow, startPosition } from '../../src/library/mancala.js';
import { WINDOW_SIZES } from '../../tools/browser/chromium.js';
import { button, choose, expect, spoken, store, test } from '../support/browser-test.js';
import { hole, popUps, savedMoves } from '../support/game-pages.js';
import { expectPolished } from '../support/page-checks.js';
import { mancalaSave } from '../../testing/saves.js';
import { deleteScore, namesShown, scoresInFile } from '../support/scores-page.js';

async function openPosition(page: Page, start: string, flags = {}) {
  await store(page.context(), 'mancala', mancalaSave({ start }, flags));
  await page.goto('/#/mancala');
  await expect(hole(page, 'Ada’s store')).toBeVisible();
}

test('two players finish a game by keyboard, and find their scores after a restart', async ({
  page,
  server,
}) => {
  await page.goto('/#/mancala');
  await page.getByLabel('The computer', { exact: true }).press('ArrowRight');
  for (const name of ['<b>Al</b>', '李明']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(name);
  }
  await page.keyboard.press('Enter');
  await expect(spoken(page)).toHaveText('New game. <b>Al</b>’s turn.');

  const names = { south: '<b>Al</b>', north: '李明' };
  let position = startPosition();
  while (legalPits(position).length > 0) {
    const pit = legalPits(position)[0]!;
    // Another key between two players' turns, or the same pit twice would count as a slip.
    await page.keyboard.press('Shift');
    await page.keyboard.press(String(pit));
    await expect(spoken(page)).toHaveText(
      new RegExp(`^${names[position.turn]} sows \\d+ from pit ${pit}\\.`),
    );
    position = unwrap(sow(position, pit)).position;
  }
  const [south, north] = [position.holes[6]!, position.holes[13]!];
  const result =
    south > north ? `<b>Al</b> wins ${south} to ${north}` : `李明 wins ${north} to ${south}`;
  await expect(spoken(page)).toContainText(result);
  await expect(page.getByRole('heading', { name: result })).toBeFocused();
  await expectPolished(page);
  await expect.poll(() => scoresInFile(server)).toEqual([`<b>Al</b> ${south}`, `李明 ${north}`]);

  await server.stop();
  await server.start();
  await choose(page, 'High scores');
  await page.reload();
  await expect(namesShown(page)).toHaveCount(2);
  await expectPolished(page, { scrolls: true });
  await deleteScore(page, '李明', `Delete ${north}`);
  await expect.poll(() => scoresInFile(server)).toEqual([`<b>Al</b> ${south}`]);
});

test('a whole game against the computer, by mouse, records only the person', async ({
  page,
  server,
}) => {
  await page.clock.install();
  await page.goto('/#/mancala');
  await page.getByLabel('Your name').fill('Ada');
  await page.getByLabel('Casual Cat').check();
  await page.getByText('House rules').click();
  await page.getByLabel('3', { exact: true }).check();
  await expect(page.getByText('a win does not count on the ladder')).toBeVisible();
  await page.getByLabel('The computer starts').check();
  await expectPolished(page, { scrolls: true });
  await button(page, 'Start').click();
  const playable = page.locator('.hole.playable').last();
  while (!(await page.getByRole('region', { name: 'Result' }).count())) {
    if (await playable.isVisible()) await playable.click();
    await page.clock.fastForward(2000);
  }
  const store = (await hole(page, 'Ada’s store').getAttribute('aria-label'))!.match(/\d+/)![0];
  await expect.poll(() => scoresInFile(server)).toEqual([`Ada ${store}`]);
  await server.stop();
  await server.start();
  await choose(page, 'High scores');
  await expect(page.locator('tbody tr')).toHaveText(/Ada.*casual/i);
  await page.goBack();
  await choose(page, 'Play again');
  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  await expect(page.locator('.plate small')).toHaveText([/^\d wins?$/, /^\d wins?$/]);
});

test('each invalid move has its own pop-up, which changes nothing and goes away', async ({
  page,
}) => {
  await page.clock.install();
  await openPosition(page, '1 0 0 0 0 2 0 / 3 0 0 0 4 1 0 s');
  await hole(page, 'Ada’s pit 2').click();
  await expect(popUps(page)).toHaveText(/Pit 2 is empty/);
  await button(page, 'Dismiss').click();
  await expect(popUps(page)).toHaveCount(0);
  await hole(page, 'Bo’s pit 1').click();
  await expect(popUps(page)).toHaveText(/your opponent’s/);
  await hole(page, 'Ada’s store').click();
  await expect(popUps(page)).toHaveText(/A store cannot be played/);
  await expect(async () => {
    await page.clock.fastForward(5000);
    expect(await popUps(page).count()).toBe(0);
  }).toPass();
  expect(await savedMoves(page, 'mancala')).toBe('');

  await hole(page, 'Ada’s pit 1').click();
  await expect(page.locator('main')).toContainText('Ada steals 5');
  await expect(hole(page, 'Ada’s store')).toHaveAccessibleName('Ada’s store, 5 stones');
  await expect(page.locator('.plate-score')).toHaveText(['0', '5']);
  await choose(page, 'Reset');
  await button(page, 'Cancel').click();
  await expect(button(page, 'More')).toBeFocused();
  expect(await savedMoves(page, 'mancala')).toBe('1');
});

test('counts show on hover and focus; the hint says what a pit leads to', async ({ page }) => {
  await openPosition(page, '1 0 0 0 0 2 20 / 3 0 0 0 4 1 17 s');
  const count = (name: string) => hole(page, name).locator('.hole-count');
  await expect(count('Bo’s pit 5')).toBeHidden();
  await hole(page, 'Bo’s pit 5').hover();
  await expect(count('Bo’s pit 5')).toHaveText('4', { useInnerText: true });
  await hole(page, 'Ada’s pit 6').press('ArrowRight');
  await expect(count('Ada’s store')).toBeVisible();
  await button(page, 'Hint').click();
  await expect(spoken(page)).toHaveText(/^Hint: Pit 1 wins by \d+ with best play\.$/);
  await expectPolished(page);
  await choose(page, 'How to play');
  await expect(page.getByRole('dialog')).toContainText('Each player keeps the stones left');
});

const COMPUTER = { computer: { side: 'north', level: 'beginner' } };

test('with reduced motion, each move of a chain stays long enough to read', async ({ page }) => {
  await openPosition(page, '1 1 0 0 0 0 0 / 0 0 0 0 2 0 0 s', COMPUTER);
  const shownAt = await page.locator('.play-match-status p').evaluateHandle((sentence) => {
    const times: number[] = [];
    const changes = { subtree: true, characterData: true, childList: true };
    new MutationObserver(() => times.push(performance.now())).observe(sentence, changes);
    return times;
  });
  await page.keyboard.press('1');
  await button(page, 'Play again').waitFor();
  const [own, first, second] = await shownAt.jsonValue();
  expect(Math.min(first! - own!, second! - first!)).toBeGreaterThan(800);
});

test('the pop-up of an engine that failed goes when it answers', async ({ context, page }) => {
  await context.route('**/mancala-worker-*', (route) => route.abort(), { times: 1 });
  await openPosition(page, '1 0 0 0 0 2 20 / 3 0 0 0 4 1 17 s');
  await page.keyboard.press('h');
  await expect(popUps(page)).toHaveText(/could not answer/);
  await page.keyboard.press('h');
  await expect(spoken(page)).toContainText('Hint: Pit 1');
  await expect(popUps(page)).toHaveCount(0);
});

test.describe('on a phone, with animation', () => {
  test.use({
    viewport: WINDOW_SIZES.phone,
    contextOptions: { reducedMotion: 'no-preference', hasTouch: true },
  });

  test('the heading follows the stones, and the character is named', async ({ page }) => {
    await page.clock.install();
    await openPosition(page, '3 0 0 1 0 2 0 / 3 0 0 0 4 1 0 s', COMPUTER);
    await expect(page.getByText('Beginner Chick')).toBeInViewport({ ratio: 1 });
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
    await page.keyboard.press('1');
    await page.clock.runFor(100);
    await expect(page.locator('main')).toContainText('You sow 3');
    await expect(page.getByRole('heading', { level: 2 })).toHaveText('Your turn');
    await expect(page.locator('.plate.to-move bdi')).toHaveText('Ada');
    await expect(page.locator('.pit-numbers text')).toHaveText(['1']);
    await page.clock.resume();
    await expect(page.locator('main')).toContainText('Beginner Chick sows');
  });

  test('a long press counts without playing, and a tap sows pit by pit', async ({
    context,
    page,
  }) => {
    await openPosition(page, '3 0 0 1 0 2 0 / 3 0 0 0 4 1 0 s');
    const pit = hole(page, 'Ada’s pit 1');
    const { x, y, width, height } = (await pit.boundingBox())!;
    const touch = await context.newCDPSession(page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await expect(pit.locator('.hole-count')).toBeVisible();
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect(await savedMoves(page, 'mancala')).toBe('');

    const seen = await page.evaluateHandle(() => {
      const boards = new Set<string>();
      const counts = [...document.querySelectorAll('.hole-count')].slice(1, 4);
      new MutationObserver(() =>
        boards.add(counts.map(({ textContent }) => textContent).join('')),
      ).observe(document.body, { subtree: true, characterData: true, childList: true });
      return boards;
    });
    await pit.tap();
    await expect
      .poll(() => seen.evaluate((boards) => [...boards].slice(-3)))
      .toEqual(['101', '111', '112']);
  });
});

test('under the pie rule the computer takes a strong opening', async ({ page }) => {
  await page.goto('/#/mancala');
  await page.getByText('House rules').click();
  await page.getByLabel('Pie rule').check();
  await button(page, 'Start').click();
  for (const pit of [3, 6]) await hole(page, `Your pit ${pit}`).click();
  await expect(page.locator('.play-match-prompt')).toContainText('Beginner Chick swaps sides');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  await expect(hole(page, 'Beginner Chick’s store')).toHaveAccessibleName(/2 stones/);
});

test('the choice of opponent leads to someone far away', async ({ page }) => {
  await page.goto('/#/mancala?level=nobody');
  await expect(popUps(page)).toHaveText(/names no opponent/);
  await page.keyboard.press('Escape');
  await page.getByLabel('Someone far away').check();
  await page.getByRole('link', { name: 'Invite a friend' }).click();
  await expect(page).toHaveURL(/#\/mancala\/by-link$/);
});

test.describe('a newcomer', () => {
  test.use({ isNewcomer: true, viewport: WINDOW_SIZES.phone });

  test('is one tap from the Chick, and is asked once before help costs the ladder', async ({
    page,
  }) => {
    await page.clock.install();
    await page.goto('/');
    await page.getByRole('link', { name: /^Mancala.*Play Beginner Chick/ }).click();
    const tip = page.locator('.play-match-tip');
    await expect(tip).toContainText('Tap a pit on your green side');
    await expect(page).toHaveURL(/#\/mancala$/);
    await expect(page.locator('.plate bdi')).toHaveText(['Beginner Chick', 'You']);
    await expect(page.locator('.pit-numbers text')).toHaveCount(0);
    await hole(page, 'Your pit 3').click();
    await expect(tip).toContainText('Bonus turn! Your last stone');

    await button(page, 'Undo').click();
    await expect(page.getByRole('dialog')).toContainText('will not count on the ladder');
    await button(page, 'Cancel').click();
    await page.goto('/#/mancala?level=expert');
    await expect(page).toHaveURL(/#\/mancala$/);
    expect(await savedMoves(page, 'mancala')).toBe('3');
    await page.keyboard.press('u');
    await button(page, 'Take it back').press('Enter');
    await expect(page.getByText('Assisted')).toBeVisible();
    await expect(page.locator('.pit-numbers text')).toHaveCount(6);
    await page.keyboard.press('3');
    await expect(page.locator('.play-match-prompt')).toContainText('You sow 4');
    await page.keyboard.press('u');
    await expect.poll(() => savedMoves(page, 'mancala')).toBe('');
  });

  test('is told of a steal and the ending once, and the character reacts to both', async ({
    page,
  }) => {
    await page.clock.install();
    await openPosition(page, '1 0 2 0 0 0 20 / 0 0 0 0 4 1 20 s', COMPUTER);
    await page.keyboard.press('1');
    await expect(page.locator('.play-match-tip')).toContainText('A steal! Your last stone');
    await expect(page.locator('.plate-speech')).toHaveText('Peep! Those were mine!');
    await expect(page.locator('.plate .portrait')).toHaveClass(/upset/);
    await page.clock.fastForward(5000);
    const result = page.getByRole('region', { name: 'Result' });
    await expect(result).toContainText(/You win 27 to 21.*The fuller store wins/);
    await expect(page.locator('.plate-speech')).toHaveText('Peep! You are good!');
    await page.reload();
    await expect(result).toContainText('You keep the last 2 stones');
    await expect(result).not.toContainText('The fuller store wins');
  });
});
