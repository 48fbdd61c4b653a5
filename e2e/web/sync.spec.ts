// The browser shares its profiles with the data folder, and with other devices through a host.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { AppServer } from '../../tools/browser/app-server.js';
import { expect, store } from '../support/browser-test.js';
import { sowPit, test } from '../support/friends-test.js';
import { mancalaSave } from '../../testing/saves.js';
import { tiltsowIn } from '../support/data-folder.js';
import { open2048, savedMoves } from '../support/game-pages.js';

const jsonIn = (...path: string[]) =>
  existsSync(join(...path)) ? JSON.parse(readFileSync(join(...path), 'utf8')) : undefined;
const gamesPlayed = (page: Page) =>
  page.getByRole('region', { name: 'In all' }).locator('dd').first();

async function move(page: Page, key: string): Promise<string> {
  await page.keyboard.press(key);
  return savedMoves(page, '2048');
}

test('the browser and the terminal share games, history and profiles', async ({ page }) => {
  const server = new AppServer(true);
  try {
    const { home, url } = await server.start();
    cpSync('e2e/fixtures/data-folder-1', home, { recursive: true });
    await tiltsowIn(home, 'profile add Bo');
    const key = new URL(server.link).search || '?key=unneeded';
    const asked = page.waitForRequest(`${url}/api/sync/rows/wait${key}`);
    await page.goto(`${url}/${key}#/stats?game=2048`);
    await expect(gamesPlayed(page)).toHaveText('1');
    await asked;
    await expect(page).toHaveURL(`${url}/#/stats?game=2048`);
    await open2048(page, `${url}/#/2048`);
    expect(await savedMoves(page, '2048')).toBe('ULDRULD');
    await move(page, 'ArrowRight');
    await expect.poll(() => jsonIn(home, 'saves', '2048.json').record.moves).toBe('ULDRULDR');
    await tiltsowIn(home, 'play 2048', 'undo\nquit\n');
    await expect.poll(() => savedMoves(page, '2048')).toBe('ULDRULD');

    const stored = await page.evaluate(() => ({ ...localStorage }));
    expect(JSON.stringify(stored)).not.toContain('token');
    const [bo] = readdirSync(join(home, 'saves', 'people'));
    await page.evaluate((id) => sessionStorage.setItem('tiltsow:profile', id), bo!);
    await page.reload();
    await expect(page.getByRole('grid')).toBeVisible();
    for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
    await expect
      .poll(() => jsonIn(home, 'saves', 'people', bo!, '2048.json')?.record.moves)
      .toMatch(/R$/);
    expect(await savedMoves(page, '2048')).toBe('ULDRULD');

    // A data folder that has lost a game gets it back from the browser.
    const [name] = readdirSync(join(home, 'games')).filter((each) => each.startsWith('2048-'));
    await server.stop();
    writeFileSync(join(home, 'games', name!), '{"form');
    await server.start();
    await expect.poll(() => readdirSync(join(home, 'games'))).toHaveLength(3);
  } finally {
    await server.dispose();
  }
});

test('a browser uploads nothing until asked, and then goes on with the terminal’s game', async ({
  host,
  person,
}, testInfo) => {
  const home = testInfo.outputPath('home');
  await tiltsowIn(home, 'play 2048 --seed 2022 --name Ada', 'w\nquit\n');
  await tiltsowIn(home, `profile connect ${host.address}`);
  const { page, open } = await person(host.address);
  const asked: string[] = [];
  page.on('request', (request) => {
    if (request.url().includes('/api/v1/sync')) asked.push(request.url());
  });
  await open('#/2048');
  await expect(page.getByRole('grid')).toBeVisible();

  const { code } = JSON.parse(await tiltsowIn(home, 'profile pair --json'));
  const other = testInfo.outputPath('other');
  await tiltsowIn(other, `profile connect ${host.address} --code ${code}`);
  expect(jsonIn(other, 'saves', '2048.json').record.moves).toBe('U');
  await page.waitForLoadState('networkidle');
  expect(asked).toEqual([]);
  // The browser takes that device's place, as a restored backup would have it do.
  const player = jsonIn(other, 'saves', 'identity.json').hosts[host.address];
  await store(page.context(), 'identity', { format: 2, name: 'Ada', player });
  await store(page.context(), 'kept-at', jsonIn(other, 'saves', 'kept-at.json'));
  await page.reload();
  await expect.poll(() => savedMoves(page, '2048')).toBe('U');
  expect(await move(page, 'ArrowRight')).toBe('UR');
  await expect
    .poll(() => tiltsowIn(home, 'sync').then(() => jsonIn(home, 'saves', '2048.json').record.moves))
    .toBe('UR');
  await tiltsowIn(home, 'play 2048', 'w\nquit\n');
  await expect.poll(() => savedMoves(page, '2048')).toBe('URU');

  await tiltsowIn(home, 'profile disconnect --erase');
  await expect(tiltsowIn(other, 'sync')).rejects.toThrow(/no longer knows this device|was removed/);
});

test('two profiles that play each other both keep the game, and a third does not', async ({
  page,
  context,
}) => {
  for (const name of ['Bo', 'Cy']) {
    await store(context, `device-profiles:${name.toLowerCase()}`, { format: 1, addedAt: 1 });
    await store(context, `people:${name.toLowerCase()}:profile`, { format: 1, name });
  }
  await store(context, 'mancala', mancalaSave({ moves: '31424114546431' }));
  await page.goto('/#/mancala');
  await sowPit(page, 'Ada', 4);
  await page.goto('/#/stats?game=mancala');
  await expect(gamesPlayed(page)).toHaveText('1');
  const switchTo = async (profile: string) => {
    await page.evaluate((id) => sessionStorage.setItem('tiltsow:profile', id), profile);
    await page.reload();
  };
  await switchTo('bo');
  await expect(gamesPlayed(page)).toHaveText('1');
  await switchTo('cy');
  await expect(page.getByText('Finish a game to start your statistics')).toBeVisible();
});
