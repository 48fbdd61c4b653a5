// How the 2048 scores screen responds in Chromium when the table is large.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { formatNumber } from '../../src/messages/format.js';
import { AppServer } from '../../tools/browser/app-server.js';
import { launchBrowser, WINDOW_SIZES } from '../../tools/browser/chromium.js';
import { median } from '../support/statistics.js';
import { largeScoresFile } from './table.js';

const TURNS = 21;

/** In the page: the milliseconds from a click to the frame after the table lists other names. */
async function timeClick(element: HTMLElement): Promise<number> {
  const names = (): string =>
    Array.from(document.querySelectorAll('tbody bdi'), (name) => name.textContent).join();
  const before = names();
  const start = performance.now();
  await new Promise<void>((changed) => {
    const observer = new MutationObserver(() => {
      if (names() === before || names() === '') return;
      observer.disconnect();
      changed();
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    element.click();
  });
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}

/** In the page: the main thread's tasks over 50 ms so far. */
function longTasks(): number[] {
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'longtask', buffered: true });
  return observer.takeRecords().map(({ duration }) => Math.round(duration));
}

async function measure(page: Page, url: string, count: number): Promise<Record<string, string>> {
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const start = performance.now();
  await page.goto(`${url}/#/2048/scores`);
  await page.getByText(`${formatNumber(count)} scores`).waitFor();
  const open = performance.now() - start;
  await page.getByText('Kept on this computer').waitFor();
  const stored = performance.now() - start;
  const atOpening = await page.evaluate(longTasks);

  const turns: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) turns.push(await button('Next').evaluate(timeClick));
  const filter = await page.getByLabel('Hide assisted games').evaluate(timeClick);
  await page.getByRole('spinbutton').fill('1');
  await page.keyboard.press('Enter');
  await page.getByRole('cell', { name: '1', exact: true }).first().waitFor();
  await button('More').click();
  await button('Delete').click();
  await page.getByLabel('Name').fill(await page.locator('tbody bdi').first().innerText());
  await page.keyboard.press('Enter');
  const deletion = await button(/^(Highest|Delete) \d/).evaluate(timeClick);
  const inUse = (await page.evaluate(longTasks)).slice(atOpening.length);

  return {
    'first visit': `${open.toFixed(0)} ms`,
    'all stored': `${stored.toFixed(0)} ms`,
    'turn a page': `${median(turns).toFixed(0)} ms`,
    filter: `${filter.toFixed(0)} ms`,
    delete: `${deletion.toFixed(0)} ms`,
    'tasks over 50 ms, opening': atOpening.join(', ') || 'none',
    'in use': inUse.join(', ') || 'none',
  };
}

/** Prints the screen's timings for tables of these sizes. */
export async function measureScreens(counts: readonly number[]): Promise<void> {
  const browser = await launchBrowser();
  const server = await new AppServer().start();
  const results: Record<string, object> = {};
  try {
    for (const count of counts) {
      writeFileSync(join(server.home, 'scores.txt'), largeScoresFile(count));
      const page = await browser.newPage({
        viewport: WINDOW_SIZES.laptop,
        serviceWorkers: 'block',
      });
      results[formatNumber(count)] = await measure(page, server.url, count);
      await page.close();
    }
  } finally {
    await browser.close();
    await server.dispose();
  }
  console.table(results);
}
