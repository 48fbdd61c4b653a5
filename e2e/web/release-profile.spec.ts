// A browser profile that the first release wrote opens whole, even if its migration is cut off.
import type { BrowserContext, Page } from '@playwright/test';
import { rowsIn } from '../../testing/backups.js';
import { button, choose, expect, faultsOf, test } from '../support/browser-test.js';
import { fixture, gridShown, hole, pickFile, savedFile } from '../support/game-pages.js';
import { expectAllOf } from '../support/old-backups.js';

/** Its localStorage and IndexedDB, and the backup that the release made of them. */
const PROFILE = JSON.parse(fixture('browser-profile-1.json'));
const BACKUP = fixture('browser-profile-backup-1.json');

/** After so many changes to localStorage, nothing more reaches the disk, as when a tab is killed. */
function dieAfter(changes: number) {
  for (const method of ['setItem', 'removeItem']) {
    const real = Reflect.get(Storage.prototype, method);
    Reflect.set(Storage.prototype, method, function (this: Storage, ...args: []) {
      if (changes-- > 0) Reflect.apply(real, this, args);
    });
  }
  // The summaries' cache is made by a deletion and then a write.
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  IDBObjectStore.prototype.put = function (...args) {
    const request = Reflect.apply(put, this, args);
    this.transaction.abort();
    return request;
  };
}

async function expectWhole(page: Page) {
  await page.goto('/#/stats?game=2048');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.getByRole('region', { name: 'In all' }).locator('dd').first()).toHaveText('1');
  await choose(page, 'Settings');
  const backup = await savedFile(page, 'Back up');
  await expect(page.getByText(/^Everything is in/)).toBeVisible();
  expectAllOf(BACKUP, backup);
  expect(rowsIn(backup, 'race')).toHaveLength(1);
  await page.keyboard.press('Escape');
  await page.goto('/#/2048');
  await expect.poll(() => gridShown(page)).toHaveLength(3);
  await page.goto('/#/mancala');
  await expect(hole(page, 'Zoë’s store')).toBeVisible();
  await page.goto('/#/friends');
  await expect(page.getByRole('region', { name: 'Your games' }).getByRole('link')).toHaveCount(2);
  return backup;
}

const withProfile = test.extend<{ profile: BrowserContext }>({
  profile: async ({ browser, server }, use) => {
    const storageState = { cookies: [], origins: [{ ...PROFILE, origin: server.url }] };
    const context = await browser.newContext({ baseURL: server.url, storageState });
    const faults = faultsOf(context);
    await use(context);
    await context.close();
    expect(faults).toEqual([]);
  },
});

withProfile.use({ isNewcomer: true });

withProfile(
  'the profile opens whole, and its backup fills an empty browser',
  async ({ profile, page }) => {
    const backup = await expectWhole(await profile.newPage());
    await page.goto('/');
    await choose(page, 'Settings');
    await pickFile(page, 'Restore', backup);
    await button(page.getByRole('dialog', { name: 'Restore this backup?' }), 'Restore').click();
    await expect(page.getByText(/^Restored [^.]*\.$/)).toBeVisible();
    await page.keyboard.press('Escape');
    await expectWhole(page);
  },
);

withProfile(
  'the profile opens whole after tabs are killed as they migrate it',
  async ({ profile }) => {
    // Each tab gets one change further than the one before.
    for (const changes of [0, 1, 1, 1, 1]) {
      const page = await profile.newPage();
      await page.addInitScript(dieAfter, changes);
      await page.goto('/#/stats?game=2048');
      await expect(page.getByRole('region', { name: 'In all' })).toBeVisible();
      await page.close();
    }
    await expectWhole(await profile.newPage());
  },
);
