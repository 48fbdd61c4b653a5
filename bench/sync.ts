// Syncing through a real host: a new device's first download, the delay of a change, and an idle sync.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Browser, Page } from '@playwright/test';
import { madeUpGames } from '../testing/kept-games.js';
import { launchBrowser } from '../tools/browser/chromium.js';
import { startHostProcess } from './host/process.js';
import { BIN } from './scores/timing.js';
import { freshPage } from './support/app.js';
import { median } from './support/statistics.js';

const COUNTS = [500, 5000];
const CHANGES = 11;
const KEYS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

const folder = mkdtempSync(join(tmpdir(), 'tiltsow-'));
let homes = 0;

async function tiltsow(home: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, TILTSOW_HOME: home };
  return (await promisify(execFile)(process.execPath, [BIN, ...args], { env })).stdout;
}

async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return Math.round(performance.now() - start);
}

/** A new data folder, paired with the player of `first`, and how long that took. */
async function pairedTerminal(first: string, address: string): Promise<[string, number]> {
  const { code } = JSON.parse(await tiltsow(first, 'profile', 'pair', '--json')) as {
    code: string;
  };
  const home = join(folder, `${homes++}`);
  return [home, await timed(() => tiltsow(home, 'profile', 'connect', address, '--code', code))];
}

/** A browser with the token of a terminal, and nothing else. */
function browserAs(browser: Browser, home: string, address: string): Promise<Page> {
  const saved = (name: string): { hosts: Record<string, object> } =>
    JSON.parse(readFileSync(join(home, 'saves', `${name}.json`), 'utf8')) as never;
  return freshPage(browser, {
    identity: { format: 2, player: saved('identity').hosts[address] },
    'kept-at': saved('kept-at'),
    'device-settings': { format: 1, muted: true },
  });
}

/** Runs in the page. */
async function gamesStored(count: number): Promise<void> {
  const answer = <T>(request: IDBRequest<T>): Promise<T> =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'tiltsow-history')) continue;
    const database = await answer(indexedDB.open('tiltsow-history'));
    const games = database.transaction('games').objectStore('games');
    const stored = await answer(games.count(IDBKeyRange.bound('', [], false, true)));
    database.close();
    if (stored === count) return;
  }
}

/** From each key press in one browser to that move's being in the other's save. */
async function delays(from: Page, to: Page): Promise<number[]> {
  const movesIn = (page: Page): Promise<string> =>
    page.evaluate(() => JSON.parse(localStorage['tiltsow:2048']).record.moves as string);
  const times: number[] = [];
  for (let turn = 0; times.length <= CHANGES; turn++) {
    const [before, start] = [await movesIn(from), performance.now()];
    await from.keyboard.press(KEYS[turn % KEYS.length]!);
    const moves = await movesIn(from);
    if (moves === before) continue;
    await to.waitForFunction(
      (wanted) => JSON.parse(localStorage['tiltsow:2048']).record.moves === wanted,
      moves,
      { polling: 10 },
    );
    times.push(Math.round(performance.now() - start));
  }
  // The first move may come before the pages have begun to sync.
  return times.slice(1);
}

async function measure(browser: Browser, address: string, count: number): Promise<object> {
  const first = join(folder, `${homes++}`);
  mkdirSync(join(first, 'games'), { recursive: true });
  for (const game of madeUpGames(count))
    writeFileSync(
      join(first, 'games', `${game.record.game}-${game.id}.json`),
      JSON.stringify(game),
    );
  await tiltsow(first, 'profile', 'connect', address);
  const [second, terminal] = await pairedTerminal(first, address);
  if (readdirSync(join(second, 'games')).length !== count) throw new Error('Games are missing.');

  const [one, other] = [
    await browserAs(browser, first, address),
    await browserAs(browser, second, address),
  ];
  const inBrowser = await timed(async () => {
    await one.goto(`${address}/#/2048`);
    await one.evaluate(gamesStored, count);
  });
  await other.goto(`${address}/#/2048`);
  await other.evaluate(gamesStored, count);
  const times = await delays(one, other);
  await other.close();

  await one.waitForTimeout(1000);
  await one.goto('about:blank');
  const sizes: number[] = [];
  await one.route('**/sync', async (route) => {
    const response = await route.fetch();
    sizes.push((await response.body()).length + route.request().postData()!.length);
    await route.fulfill({ response });
  });
  const waiting = one.waitForRequest(/\/sync\/wait$/);
  await one.goto(`${address}/#/`);
  await waiting;
  await one.waitForTimeout(1000);
  await one.close();
  return {
    games: count,
    'new browser (ms)': inBrowser,
    'new terminal (ms)': terminal,
    'change, median (ms)': median(times),
    'change, slowest (ms)': Math.max(...times),
    'idle requests': sizes.length,
    'idle bodies (bytes)': sizes.reduce((sum, size) => sum + size, 0),
  };
}

const host = await startHostProcess(['--database', join(folder, 'host.db')]);
const browser = await launchBrowser();
try {
  const rows: object[] = [];
  for (const count of COUNTS) rows.push(await measure(browser, host.address, count));
  console.table(rows);
} finally {
  await browser.close();
  await host.stop('SIGTERM');
  rmSync(folder, { recursive: true, force: true });
}
