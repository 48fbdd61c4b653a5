// The `test` of every browser test: a server with no data yet, and no error or foreign request allowed.
import {
  test as base,
  expect,
  type BrowserContext,
  type Locator,
  type Page,
} from '@playwright/test';
import { ALL_EXPLAINED } from '../../tools/browser/experienced.js';
import { AppServer } from '../../tools/browser/app-server.js';
import { HOME_NETWORK_NAME } from './home-network.js';

export { expect };

/** A list that grows with each error, breach of the content policy and foreign request. */
export function faultsOf(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    const isOwn = ['localhost', '127.0.0.1', HOME_NETWORK_NAME].includes(hostname);
    if (!isOwn && protocol !== 'blob:' && protocol !== 'data:') faults.push(request.url());
  });
  return faults;
}

/** Playwright's `test`, where `page.goto('/#/2048')` reaches this test's `server`. */
export const test = base.extend<
  { server: AppServer; elsewhere: Page; muted: boolean; isNewcomer: boolean },
  { workerServer: AppServer }
>({
  // Synthesising music that nobody hears would slow every test down.
  muted: [true, { option: true }],
  // Only a newcomer is taught the rules, and asked before a hint.
  isNewcomer: [false, { option: true }],
  workerServer: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the fixtures needed from this pattern
    async ({}, use) => {
      const server = new AppServer();
      await use(server);
      await server.dispose();
    },
    { scope: 'worker' },
  ],
  server: async ({ workerServer }, use) => {
    await workerServer.reset();
    await use(workerServer);
  },
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context, muted, isNewcomer }, use) => {
    const faults = faultsOf(context);
    if (muted) await store(context, 'settings', { format: 1, music: 0, sounds: 0 });
    if (!isNewcomer) await store(context, 'explained', ALL_EXPLAINED);
    await use(context);
    expect(faults).toEqual([]);
  },
  // A page in another browser, which has stored nothing.
  elsewhere: async ({ browser, baseURL }, use) => {
    const context = await browser.newContext({ baseURL });
    const faults = faultsOf(context);
    await use(await context.newPage());
    await context.close();
    expect(faults).toEqual([]);
  },
});

/** Has pages find this in localStorage under `tiltsow:NAME`, unless something is stored there. */
export async function store(
  context: BrowserContext,
  name: string,
  value: object | string,
): Promise<void> {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  await context.addInitScript(
    ([key, text]) => {
      try {
        if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
      } catch {
        // A blank page has no storage, and some tests block it.
      }
    },
    [`tiltsow:${name}`, text] as const,
  );
}

/** The button with exactly this name. */
export function button(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('button', { name, exact: true });
}

/** The last thing that a screen reader was given to say. */
export function spoken(page: Page): Locator {
  return page.getByRole('log').locator('p').last();
}

/** Opens the screen's menu, and returns its button or link with exactly this name. */
export async function menuItem(page: Page, name: string): Promise<Locator> {
  const menu = page.getByRole('dialog', { name: 'More' });
  if (!(await menu.isVisible())) await button(page, 'More').press('Enter');
  return button(menu, name).or(menu.getByRole('link', { name, exact: true }));
}

/** Chooses an item of the screen's menu. */
export async function choose(page: Page, name: string): Promise<void> {
  let item!: Locator;
  // Just after a link is followed, the menu that opens may be the last screen's, and go with it.
  await expect(async () => {
    item = await menuItem(page, name);
    await item.waitFor({ timeout: 2000 });
  }).toPass({ timeout: 20_000 });
  await item.click();
}
