// The built app in Chromium, for benchmarks.
import { execFileSync } from 'node:child_process';
import type { Browser, Page } from '@playwright/test';
import { hrefOf } from '../../src/core/routes.js';
import { AppServer } from '../../tools/browser/app-server.js';
import { launchBrowser, WINDOW_SIZES } from '../../tools/browser/chromium.js';
import { ALL_EXPLAINED } from '../../tools/browser/experienced.js';

/** Runs `measure` with a browser and the address of a server, and stops both afterwards. */
export async function withApp(
  measure: (browser: Browser, url: string) => Promise<void>,
): Promise<void> {
  const browser = await launchBrowser();
  const server = new AppServer();
  try {
    console.log(`Chromium ${browser.version()}`);
    await measure(browser, (await server.start()).url);
  } finally {
    await browser.close();
    await server.dispose();
  }
}

/** A phone-sized page in a fresh profile, whose local storage starts with these values. */
export async function freshPage(
  browser: Browser,
  stored: Record<string, object> = {},
): Promise<Page> {
  const page = await browser.newPage({ viewport: WINDOW_SIZES.phone, serviceWorkers: 'block' });
  await page.addInitScript(
    (values) => {
      for (const [name, value] of Object.entries(values))
        localStorage[`tiltsow:${name}`] ??= JSON.stringify(value);
    },
    { explained: ALL_EXPLAINED, ...stored },
  );
  return page;
}

/** Gives the page's profile finished games and reviews, by restoring a backup of them. */
export async function storeGames(
  page: Page,
  url: string,
  stored: { games: readonly object[]; reviews: readonly object[]; scores?: readonly object[] },
): Promise<void> {
  const backup = {
    format: 1,
    kind: 'tiltsow backup',
    settings: { format: 1 },
    saves: { '2048': null, mancala: null },
    scores: [],
    setAside: [],
    ...stored,
  };
  await page.goto(`${url}/${hrefOf('/you', { backup: true })}`);
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Restore' }).click();
  const buffer = Buffer.from(JSON.stringify(backup));
  await (await choosing).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page
    .getByText(/^Restored/)
    .first()
    .waitFor({ timeout: 120_000 });
}

/** The resident memory of the largest tab, workers included, in kibibytes. */
export async function tabMemory(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return Math.max(...sizes.trim().split(/\s+/).map(Number));
}
