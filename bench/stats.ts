// How long the statistics take to open with 10,000 kept games: the screen, and the command.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { formatNumber } from '../src/messages/format.js';
import { madeUpGames, madeUpReviews } from '../testing/kept-games.js';
import { WINDOW_SIZES } from '../tools/browser/chromium.js';
import { BIN, timeNode } from './scores/timing.js';
import { freshPage, storeGames, withApp } from './support/app.js';
import { describeSpread } from './support/statistics.js';

const RUNS = 9;
const games = madeUpGames(10_000);
const reviews = madeUpReviews(games.filter((_, index) => index % 5 === 0));

/** In the page: the milliseconds from a change of address to the frame that shows the figures. */
async function timeOpening(hash: string): Promise<number> {
  const start = performance.now();
  await new Promise<void>((shown, fail) => {
    setTimeout(() => fail(new Error('The statistics did not show.')), 20_000);
    const check = (): void => {
      if (document.querySelector('.stats-table')) shown();
    };
    new MutationObserver(check).observe(document.body, { subtree: true, childList: true });
    location.hash = hash;
  });
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}

/** In the page: leaves the games as a release without statistics stored them. */
async function dropSummaries(): Promise<void> {
  for (const [name, store] of [
    ['tiltsow-history', 'games'],
    ['tiltsow-reviews', 'reviews'],
  ] as const) {
    const request = indexedDB.open(name);
    await new Promise((opened) => request.addEventListener('success', opened));
    const change = request.result.transaction(store, 'readwrite');
    change.objectStore(store).delete(IDBKeyRange.bound(0, Infinity));
    await new Promise((done) => change.addEventListener('complete', done));
    request.result.close();
  }
}

/** From the menu of a page just loaded, so that the screen's code is fetched and run afresh. */
async function open(page: Page, url: string, game: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(`${url}/#/`);
  await page.getByRole('button', { name: 'More' }).waitFor();
  await page.waitForTimeout(1500);
  return page.evaluate(timeOpening, `#/stats?game=${game}`);
}

const moves = games.reduce((sum, { record }) => sum + record.moves.length, 0);
console.log(
  `${formatNumber(games.length)} games of ${formatNumber(moves)} moves in all, and ${formatNumber(reviews.length)} reviews`,
);

await withApp(async (browser, url) => {
  const page = await freshPage(browser);
  await storeGames(page, url, { games, reviews });
  for (const size of ['phone', 'laptop'] as const) {
    await page.setViewportSize(WINDOW_SIZES[size]);
    for (const game of new Set(games.map(({ record }) => record.game))) {
      const times: number[] = [];
      for (let run = 0; run < RUNS; run++) times.push(await open(page, url, game));
      console.log(`${game} on a ${size}: ${describeSpread(times)}`);
    }
  }
  await page.evaluate(dropSummaries);
  console.log(`Once, without summaries: ${(await open(page, url, '2048')).toFixed(0)} ms`);
});

const home = mkdtempSync(join(tmpdir(), 'tiltsow-'));
try {
  mkdirSync(join(home, 'games'));
  for (const game of games)
    writeFileSync(join(home, 'games', `${game.id}.json`), JSON.stringify(game));
  const times = Array.from({ length: 5 }, () => timeNode([BIN, 'stats'], home));
  console.log(`tiltsow stats: ${describeSpread(times)}`);
} finally {
  rmSync(home, { recursive: true });
}
