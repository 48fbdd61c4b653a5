// The `test` of games between friends: a host, and people with a browser profile each.
import { join } from 'node:path';
import type { BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { startHostProcess, type HostProcess } from '../../bench/host/process.js';
import { Relay } from '../../testing/relay.js';
import { WINDOW_SIZES } from '../../tools/browser/chromium.js';
import { ALL_EXPLAINED } from '../../tools/browser/experienced.js';
import { test as base, button, expect, faultsOf, store } from './browser-test.js';
import { hole } from './game-pages.js';
import { expectPolished } from './page-checks.js';

export interface Person {
  readonly page: Page;
  readonly relay: Relay;
  /** Opens the route of a link, through this person's own relay. */
  readonly open: (link: string) => Promise<unknown>;
}

interface Profile extends BrowserContextOptions {
  /** By which they reach the server. */
  readonly hostname?: string;
  readonly settings?: object;
  /** Has yet to be taught the rules, or offered anything. */
  readonly isNewcomer?: boolean;
}

export const test = base.extend<{
  host: HostProcess;
  person: (address: string, profile?: Profile) => Promise<Person>;
}>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the fixtures needed from this pattern
  host: async ({}, use, testInfo) => {
    const host = await startHostProcess(['--database', join(testInfo.outputPath(), 'host.db')]);
    await use(host);
    await host.stop('SIGTERM');
    expect(host.output).not.toContain('tiltsow: ');
  },
  person: async ({ browser }, use) => {
    const made: { context: BrowserContext; relay: Relay; faults: string[] }[] = [];
    await use(
      async (address, { hostname = '127.0.0.1', settings, isNewcomer, ...options } = {}) => {
        const relay = new Relay();
        const { port, pathname } = new URL(await relay.before(address));
        const own = `http://${hostname}:${port}${pathname}`;
        const context = await browser.newContext({ viewport: WINDOW_SIZES.phone, ...options });
        made.push({ context, relay, faults: faultsOf(context) });
        await store(context, 'settings', { format: 1, music: 0, sounds: 0, ...settings });
        if (!isNewcomer) await store(context, 'explained', ALL_EXPLAINED);
        const page = await context.newPage();
        return { page, relay, open: (link) => page.goto(own + link.slice(link.indexOf('#'))) };
      },
    );
    for (const { context, relay } of made) await context.close().finally(() => relay.close());
    expect(made.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

/** Gives a name in the form on show, and sends it with this button. */
export async function sendAs(page: Page, name: string, action: string): Promise<void> {
  await page.getByRole('form', { name: action }).getByLabel('Your name').fill(name);
  await button(page, action).click();
}

export function linkShown(page: Page): Promise<string> {
  return page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
}

/** Presses Review, and waits for a verdict. */
export async function expectReview(page: Page, name = 'Review'): Promise<void> {
  await page.getByText(name, { exact: true }).click();
  // A phone keeps the accuracy a tap away.
  await page.setViewportSize(WINDOW_SIZES.laptop);
  await expect(page.locator('.accuracy').first()).toBeVisible();
}

/** The checks that every scene gets, for a screen that no scene can set. */
export async function expectUsable(page: Page, options = {}): Promise<void> {
  await expectPolished(page, { ...options, taps: true });
}

/** Taps a pit of the player with this name, once it is theirs to sow. */
export async function sowPit(page: Page, name: string, pit: number): Promise<void> {
  await hole(page, `${name}’s pit ${pit}`).and(page.locator('.playable')).click();
}
