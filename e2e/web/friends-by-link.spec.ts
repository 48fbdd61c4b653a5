// Friends with no server but a static folder: Mancala turn by turn, and "beat my score".
import type { Page } from '@playwright/test';
import { save2048 } from '../../testing/saves.js';
import { button, expect, store } from '../support/browser-test.js';
import {
  expectReview,
  expectUsable,
  linkShown,
  sendAs,
  sowPit,
  test,
} from '../support/friends-test.js';
import { fixture, gridShown, pickFile, savedFile, tally } from '../support/game-pages.js';
import { expectPolished } from '../support/page-checks.js';
import { StaticHost } from '../support/static-host.js';
import { sowingsOfFirstPits, whole2048 } from '../support/terminal-play.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

let host: StaticHost;
let address: string;
test.beforeEach(async () => (address = await (host = new StaticHost()).start()));
test.afterEach(() => host.stop());

async function copiedLink(page: Page, name = 'Copy the link') {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, name).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return read();
}

test('two people finish Mancala by link, through a reload, a lost network and an old link', async ({
  person,
}) => {
  const rules = { stones: 1 };
  const ada = await person(address, { ...CLIPBOARD, settings: { rules } });
  const bo = await person(address, CLIPBOARD);
  await ada.open('#/');
  await ada.page.getByRole('link', { name: 'Friends' }).click();
  await expect(ada.page.getByText('Live Mancala')).toHaveCount(0);
  await ada.page.getByRole('link', { name: /Mancala by link/ }).click();
  await expect(ada.page.getByRole('note')).toContainText('A friend cannot open this link');
  await expect(ada.page.getByLabel('Your name')).toBeFocused();
  await expectPolished(ada.page, { scrolls: true });
  await sendAs(ada.page, 'Ada', 'Start');

  const links: string[] = [];
  const sowings = sowingsOfFirstPits(rules);
  for (const [index, { side, pit }] of sowings.entries()) {
    const [mover, other, name] = side === 'south' ? [ada, bo, 'Ada'] : [bo, ada, '<b>Bo</b>'];
    await expect(mover.page.locator('.hole.playable').first()).toBeVisible();
    if (links.length === 2) mover.cable.pull();
    await sowPit(mover.page, name, pit);
    if (sowings[index + 1]?.side === side) continue;
    if (links.length === 0) await expectPolished(mover.page);
    links.push(await copiedLink(mover.page));
    mover.cable.plug();
    if (links.length === 3) await mover.page.reload();
    await other.open(links.at(-1)!);
    if (links.length === 1) await sendAs(other.page, '<b>Bo</b>', 'Play');
    if (links.length !== 4) continue;
    await expect(other.page.locator('.hole.playable').first()).toBeVisible();
    await other.open(links[1]!);
    await expect(other.page.getByText('This link is old')).toBeVisible();
    await other.open('#/friends');
    await other.page.getByRole('link', { name: /<b>Bo<\/b>.*Your turn/ }).click();
  }
  expect(links.length).toBeGreaterThan(4);
  const { holes } = sowings.at(-1)!.after;
  const [most, least] = [holes[6]!, holes[13]!].sort((a, b) => b - a);
  for (const { page } of [ada, bo])
    await expect(page.locator('.ending')).toContainText(new RegExp(`wins? ${most} to ${least}`));
  await expectUsable(ada.page);
  for (const { page } of [ada, bo]) await expectReview(page);
});

test('a finished 2048 game is sent as a challenge, played on the same tiles, and answered', async ({
  person,
}) => {
  const [ada, bo] = [await person(address, CLIPBOARD), await person(address, CLIPBOARD)];
  const { keys, score } = whole2048(7);
  await store(ada.page.context(), '2048', save2048({ seed: '7', rules: { size: 3 } }));
  await ada.open('#/2048');
  await expect(ada.page.getByRole('grid')).toBeVisible();
  const opening = await gridShown(ada.page);
  await ada.page.keyboard.type(keys);
  await ada.page.getByRole('link', { name: 'Challenge a friend' }).click();
  await sendAs(ada.page, 'Ada', 'Make the link');

  await bo.open(await linkShown(ada.page));
  await sendAs(bo.page, 'Bo', 'Play');
  await expect(tally(bo.page, 'To beat')).toHaveText(String(score));
  expect(await gridShown(bo.page)).toEqual(opening);
  await bo.page.keyboard.type(keys.slice(0, 12));
  const points = await tally(bo.page, 'Score').textContent();
  await bo.page.reload();
  await expect(tally(bo.page, 'Score')).toHaveText(points!);
  await expect(bo.page.getByRole('list', { name: 'The others' })).toContainText(
    `Ada ${points} at move`,
  );
  await expectPolished(bo.page);
  await button(bo.page, 'Stop').click();
  await button(bo.page.getByRole('dialog'), 'Stop').click();

  await ada.open(await copiedLink(bo.page, 'Send the result back'));
  await expect(ada.page.getByRole('heading', { level: 2 })).toContainText('Ada');
  await expect(ada.page.getByRole('listitem')).toContainText([`Ada ${score}`, `Bo ${points}`]);
  await expectUsable(ada.page, { scrolls: true });
  await expectReview(ada.page, 'Review Bo');
});

test('stored games by link and a stored identity open, and move to another browser in a backup', async ({
  person,
}) => {
  const [old, fresh] = [await person(address), await person(address)];
  await store(old.page.context(), 'link:turns:k3v9x0qa-1', fixture('browser-link-game-1.json'));
  await store(old.page.context(), 'identity', fixture('browser-identity-1.json'));
  await old.open('#/');
  await button(old.page, 'Settings').click();
  const backup = await savedFile(old.page, 'Back up');
  await fresh.open('#/');
  await button(fresh.page, 'Settings').click();
  await pickFile(fresh.page, 'Restore', backup);
  await expect
    .poll(() => fresh.page.evaluate(() => JSON.parse(localStorage.getItem('tiltsow:identity')!)))
    .toEqual(JSON.parse(fixture('browser-identity-1.json')));
  await fresh.open('#/friends');
  await expect(fresh.page.getByRole('link', { name: /Zoë.*By link/ })).toBeVisible();
});
