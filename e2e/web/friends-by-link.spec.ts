// Friends with no server but a static folder: Mancala turn by turn, and "beat my score".
import type { Page } from '@playwright/test';
import { record2048 } from '../../src/games/2048/rules/record.js';
import { DIRECTIONS, newGame } from '../../src/library/2048.js';
import { save2048 } from '../../testing/saves.js';
import { button, choose, expect, store } from '../support/browser-test.js';
import {
  expectReview,
  expectUsable,
  linkShown,
  sendAs,
  sowPit,
  test,
  type Person,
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
  await expect(ada.page.getByRole('heading', { name: 'Play a friend' })).toBeVisible();
  await expect(ada.page.getByRole('main')).not.toContainText(/live|host|lobby/i);
  await ada.page.getByRole('link', { name: /^Mancala/ }).click();
  await expect(ada.page.getByRole('note')).toContainText('A friend cannot open this link');
  await expect(ada.page.getByRole('main')).not.toContainText(/live|host/i);
  await expect(ada.page.getByLabel('Your name')).toBeFocused();
  await expectPolished(ada.page, { scrolls: true });
  await sendAs(ada.page, 'Ada', 'Start');

  const links: string[] = [];
  const sowings = sowingsOfFirstPits(rules);
  for (const [index, { side, pit }] of sowings.entries()) {
    const [mover, other, name] = side === 'south' ? [ada, bo, 'Ada'] : [bo, ada, '<b>Bo</b>'];
    await expect(mover.page.locator('.hole.playable').first()).toBeVisible();
    if (links.length === 2) mover.relay.cutAll();
    await sowPit(mover.page, name, pit);
    if (sowings[index + 1]?.side === side) continue;
    if (links.length === 0) await expectPolished(mover.page);
    links.push(await copiedLink(mover.page));
    mover.relay.mend();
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

test('a link that is copied by hand counts as sent', async ({ person }) => {
  const { page, open } = await person(address);
  await open('#/mancala/by-link');
  await sendAs(page, 'Ada', 'Start');
  await sowPit(page, 'Ada', 1);
  await expect(page).toHaveTitle(/^\(1\)/);
  await choose(page, 'Show the link');
  await page.getByRole('textbox', { name: 'Link' }).press('ControlOrMeta+C');
  await open('#/friends');
  await expect(rowsOf(page)).toHaveText([/Their turn/]);
  await expect(page).toHaveTitle(/^Friends/);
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
  await choose(bo.page, 'Stop');
  await button(bo.page.getByRole('dialog'), 'Stop').click();

  await ada.open(await copiedLink(bo.page, 'Send the result back'));
  await expect(ada.page.getByRole('heading', { level: 2 })).toContainText('Ada');
  await expect(ada.page.getByRole('listitem')).toContainText([`Ada ${score}`, `Bo ${points}`]);
  await expectUsable(ada.page, { scrolls: true });
  await expectReview(ada.page, 'Review Bo');
});

/** Gives a browser one finished game of this many moves, and makes it a challenge. */
async function challengeOf({ page, open }: Person, count: number) {
  let game = newGame({ size: 8, seed: '7' });
  for (let turn = 0; game.moves.length < count; turn++) game = game.move(DIRECTIONS[turn % 4]!);
  const backup = JSON.parse(fixture('backup-1.json'));
  const record = record2048(8, '7', game.moves);
  const games = [{ ...backup.games[0], record, players: [{ name: 'Ada', score: game.score }] }];
  await open('#/');
  await choose(page, 'Settings');
  await pickFile(page, 'Restore', JSON.stringify({ ...backup, games }));
  await expect(page.getByText(/^Restored/)).toBeVisible();
  await open('#/2048/challenge');
  await sendAs(page, 'Ada', 'Make the link');
}

async function answer(page: Page, keys: string) {
  await expect(page.getByRole('grid')).toBeVisible();
  await page.keyboard.type(keys);
  await choose(page, 'Stop');
  await button(page.getByRole('dialog'), 'Stop').click();
}

const rowsOf = (page: Page) => page.getByRole('region', { name: 'Your games' }).getByRole('link');

test('the sender lists a challenge and its answer, and knows their own link', async ({
  person,
}) => {
  const [ada, bo] = [await person(address), await person(address, CLIPBOARD)];
  await challengeOf(ada, 40);
  const link = await linkShown(ada.page);
  await ada.open('#/friends');
  await expect(rowsOf(ada.page)).toHaveText([/Your challenge.*Waiting/]);
  await ada.open(link);
  await expect(ada.page.getByText('This is your own challenge')).toBeVisible();
  expect(await linkShown(ada.page)).toBe(link);
  await expectUsable(ada.page, { scrolls: true });

  await bo.open(link);
  await sendAs(bo.page, 'Bo', 'Play');
  await answer(bo.page, 'wasd');
  const answered = await copiedLink(bo.page, 'Send the result back');
  for (const { open, page } of [ada, ada, bo]) {
    await open(answered);
    await expect(page.getByRole('heading', { name: /Ada wins/ })).toBeVisible();
    await expect(page.getByText('repeat')).toHaveCount(0);
    await open('#/friends');
  }
  await expect(rowsOf(bo.page)).toHaveCount(1);
  await ada.page.reload();
  await expect(rowsOf(ada.page)).toHaveText([/Bo.*Ada wins by/, /Your challenge.*1 answer/]);
  await button(ada.page, 'Remove').last().click();
  await rowsOf(ada.page).click();
  await expect(ada.page.getByText('Review Bo')).toBeVisible();
  await ada.open(link);
  await expect(ada.page.getByText('This is your own challenge')).toBeVisible();
});

test('a challenge that is begun, removed and taken up again is marked as a repeat', async ({
  person,
}) => {
  const [ada, bo] = [await person(address), await person(address, CLIPBOARD)];
  const link = fixture('challenge-link-1.txt').trim();
  await bo.open(link);
  await sendAs(bo.page, 'Bo', 'Play');
  await expect(bo.page.getByRole('grid')).toBeVisible();
  await bo.page.keyboard.type('wasd');
  await bo.open('#/friends');
  await button(bo.page, 'Remove').click();
  await bo.page.reload();
  await bo.open(link);
  await expect(bo.page.getByText('marked as a repeat try')).toBeVisible();
  await sendAs(bo.page, 'Bo', 'Play');
  await bo.page.reload();
  await answer(bo.page, 'ds');
  await ada.open(await copiedLink(bo.page, 'Send the result back'));
  await expect(ada.page.getByRole('listitem').last()).toHaveText(/Bo.*a repeat try/);
});

test('a challenge that is too long for a message goes as a file, and so does its answer', async ({
  person,
}) => {
  const [ada, bo] = [await person(address), await person(address)];
  await challengeOf(ada, 5000);
  const file = await savedFile(ada.page, 'Save the file to send');
  await expect(ada.page.getByRole('textbox', { name: 'Link' })).toHaveCount(0);
  await expectUsable(ada.page, { scrolls: true });
  await bo.page.setContent(file);
  await bo.page.getByRole('link', { name: 'Open it in tiltsow' }).click();
  await expect(bo.page.getByText(/5,000 moves/)).toBeVisible();
  await sendAs(bo.page, '<b>Bo', 'Play');
  await answer(bo.page, 'wasd');
  const answered = await savedFile(bo.page, 'Save the file to send');
  await pickFile(ada.page, 'Open a friend’s file', 'hello');
  await expect(ada.page.getByText('holds no challenge').first()).toBeVisible();
  await pickFile(ada.page, 'Open a friend’s file', answered);
  await expect(ada.page.getByText('Review <b>Bo')).toBeVisible();
});

test('stored games by link and a stored identity open, and move to another browser in a backup', async ({
  person,
}) => {
  const [old, fresh] = [await person(address), await person(address)];
  await store(old.page.context(), 'link:turns:k3v9x0qa-1', fixture('browser-link-game-1.json'));
  await store(old.page.context(), 'identity', fixture('browser-identity-1.json'));
  await old.open('#/');
  await choose(old.page, 'Settings');
  const backup = await savedFile(old.page, 'Back up');
  await fresh.open('#/');
  await choose(fresh.page, 'Settings');
  await pickFile(fresh.page, 'Restore', backup);
  await expect
    .poll(() => fresh.page.evaluate(() => JSON.parse(localStorage.getItem('tiltsow:identity')!)))
    .toMatchObject({ ...JSON.parse(fixture('browser-identity-1.json')), format: 2 });
  await fresh.open('#/friends');
  await expect(fresh.page.getByRole('link', { name: /Zoë.*By link/ })).toBeVisible();
});
