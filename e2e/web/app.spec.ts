// The menu, the settings, the lessons, and what every screen offers.
import { button, choose, expect, spoken, store, test } from '../support/browser-test.js';
import { fixture, hole, open2048, pickFile, popUps } from '../support/game-pages.js';
import { expectNoAxeViolations, expectPolished } from '../support/page-checks.js';
import { mancalaSave } from '../../testing/saves.js';

test('the menu continues a game, Back returns to it, and Quit asks first', async ({
  context,
  page,
}) => {
  await store(context, 'mancala', mancalaSave({ moves: '1' }));
  await page.goto('/');
  await expect(page.getByRole('link', { name: /Continue/ })).toHaveCount(1);
  await page.getByRole('link', { name: /Mancala.*Continue|Continue.*Mancala/ }).click();
  await expect(page).toHaveTitle('Mancala · tiltsow');
  await page.goBack();
  await choose(page, 'Full screen');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await choose(page, 'Leave full screen');
  await choose(page, 'Quit');
  await expect(page.getByRole('dialog', { name: 'Quit tiltsow?' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'More')).toBeFocused();
  await choose(page, 'Quit');
  await button(page.getByRole('dialog'), 'Quit').click();
  await expect(page.getByText('Your game is saved.')).toBeVisible();
  await page.goto('/#/nowhere');
  await expect(page.getByText('no screen at this address')).toBeVisible();
  await expectNoAxeViolations(page);
});

test('settings apply at once and are remembered', async ({ context, page }) => {
  await store(context, 'mancala', mancalaSave({}));
  await page.goto('/#/mancala');
  await choose(page, 'Settings');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.getByLabel('Dark').check();
  await page.getByLabel('Always show stone counts').check();
  await page.getByLabel('Preview the last stone').check();
  await page.keyboard.press('Escape');
  await expect(button(page, 'More')).toBeFocused();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.locator('.hole-count:visible')).toHaveCount(14);
  await hole(page, 'Ada’s pit 3').hover();
  await expect(hole(page, 'Ada’s store')).toHaveClass(/landing/);
});

test('the next screen hears nothing of a game, and a reload throws no confetti', async ({
  context,
  page,
}) => {
  await store(context, 'mancala', mancalaSave({ start: '0 0 0 0 0 1 25 / 1 0 2 0 0 1 18 s' }));
  await page.goto('/#/mancala');
  await hole(page, 'Ada’s pit 6').click();
  await expect(page.locator('.confetti')).toBeAttached();
  await expect(spoken(page)).toContainText('Ada wins');
  await choose(page, 'High scores');
  await expect(spoken(page)).toHaveCount(0);
  await page.goBack();
  for (const arrive of [async () => {}, () => page.reload()]) {
    await arrive();
    await expect(page.getByRole('region', { name: 'Result' })).toContainText('Ada wins');
    await expect(page.locator('.confetti')).toHaveCount(0);
  }
});

test('Restore says that it is working, and reports to a player who has closed it', async ({
  page,
}) => {
  await page.goto('/#/you');
  await page.getByRole('button', { name: /^Backup/ }).click();
  const reading = await page.evaluateHandle(() => {
    let resolve!: () => void;
    const promise = new Promise<void>((done) => (resolve = done));
    File.prototype.arrayBuffer = async function () {
      await promise;
      return Blob.prototype.arrayBuffer.call(this);
    };
    return { finish: resolve };
  });
  await pickFile(
    page,
    'Restore',
    JSON.stringify({
      ...JSON.parse(fixture('backup-1.json')),
      settings: { format: 1, music: 0, sounds: 0 },
    }),
  );
  await expect(page.getByRole('status')).toHaveText(/^Restoring/);
  await expect(button(page, 'Back up')).toBeDisabled();
  await page.keyboard.press('Escape');
  await reading.evaluate(({ finish }) => finish());
  await expect(popUps(page)).toHaveText(/^Restored 2 scores/);
});

test('the 2048 lesson teaches on the real board', async ({ page }) => {
  await open2048(page);
  await choose(page, 'How to play');
  await expect(spoken(page)).toContainText('Tilt right.');
  await expectPolished(page);
  for (const [key, outcome, next] of [
    ['ArrowRight', 'a new tile appeared', 'Tilt down'],
    ['ArrowDown', 'made 16', 'watch the row'],
    ['ArrowLeft', '8 and 8, not 16', 'Tilt left to win'],
  ] as const) {
    await page.keyboard.press(key);
    await expect(spoken(page)).toContainText(outcome);
    await button(page, 'Next').click();
    await expect(spoken(page)).toContainText(next);
  }
  await page.keyboard.press('a');
  await expect(page.getByRole('gridcell', { name: '2048' })).toBeVisible();
  await page.getByRole('link', { name: 'Play 2048', exact: true }).click();
  await expect(button(page, 'New game')).toBeVisible();
});

test('the Mancala lesson shows a sowing, a bonus turn, a steal and the end', async ({ page }) => {
  await page.goto('/#/mancala/learn');
  await expect(spoken(page)).toContainText('Sow pit 5');
  await expectPolished(page);
  for (const [pit, outcome] of [
    [5, 'one stayed in your store'],
    [3, 'your turn again'],
    [2, 'put 7 stones'],
    [6, 'you win by 26 to 22'],
  ] as const) {
    await hole(page, `Your pit ${pit}`).click();
    await expect(spoken(page)).toContainText(outcome);
    if (pit !== 6) await button(page, 'Next').click();
  }
});

test('the lesson teaches the rules in the form, and returns to the form as it was', async ({
  context,
  page,
}) => {
  await store(context, 'mancala', mancalaSave({ moves: '1' }));
  await page.goto('/#/mancala?new');
  await page.getByLabel('Your name').fill('Cleo');
  await page.getByText('House rules').click();
  await page.getByLabel('Avalanche').check();
  await choose(page, 'How to play');
  await page.getByRole('link', { name: 'Try it on the board' }).click();
  await hole(page, 'Your pit 1').click();
  const task = page.getByRole('region', { name: 'Your task' });
  await expect(task).toContainText('Try the move that is marked');
  await hole(page, 'Your pit 5').click();
  await expect(task).toContainText('Well done!');
  await button(page, 'Next').click();
  await button(page, 'Skip').click();
  await expect(spoken(page)).toContainText('it ends on the stones in pit 4');
  await expect(page).toHaveURL(/learn\?new&step=3$/);
  await page.getByRole('link', { name: 'Mancala' }).click();
  await expect(page.getByLabel('Your name')).toHaveValue('Cleo');
  await expect(page.getByLabel('Avalanche')).toBeVisible();
});

test('both boards work at 200% zoom in forced colours, and reduced motion stills them', async ({
  context,
  page,
}) => {
  await store(context, 'mancala', mancalaSave({}));
  await page.emulateMedia({ forcedColors: 'active' });
  for (const [route, key, heard] of [
    ['2048', 'ArrowDown', /^(Down\.|Nothing moves)/],
    ['mancala', '1', /^Ada sows 4/],
  ] as const) {
    await page.goto(`/#/${route}`);
    await expect(page).toHaveTitle(new RegExp(route, 'i'));
    await page.keyboard.press(key);
    await expect(spoken(page)).toHaveText(heard);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    // A laptop's window at 200%, and the narrowest that WCAG asks for.
    for (const size of [
      { width: 683, height: 325 },
      { width: 320, height: 256 },
    ]) {
      await page.setViewportSize(size);
      await button(page, 'Hint').click({ trial: true });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
    }
  }
});
