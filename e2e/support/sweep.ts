// Checks the scenes that need a host, one at a time, in the pseudo-language.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { WINDOW_SIZES } from '../../tools/browser/chromium.js';
import { expectNoAxeViolations, resize } from './page-checks.js';
import { enter, type Scene } from './scenes.js';
import { englishOn, textThatDoesNotFit } from './text-checks.js';

const BESIDE_BOARD = '.screen.fill :is(a, button):visible:not(.hole, dialog *)';
/** Names a folder for pictures. */
const { SHOTS: shots } = process.env;

interface Sweep {
  readonly check: (
    title: string,
    route: string,
    shows: string,
    press?: Scene['press'],
    saves?: Scene['saves'],
  ) => Promise<void>;
  readonly faults: string[];
}

/** `check` sets a scene, and adds to `faults` what does not fit, or is in English and not among `names`. */
export function sweep(page: Page, names: readonly string[]): Sweep {
  const faults: string[] = [];
  const check: Sweep['check'] = async (title, route, shows, press = [], saves = {}) => {
    await enter(page, { route, shows, press, saves });
    await page.evaluate(() => document.fonts.ready);
    const note = (where: string, found: string[]) =>
      faults.push(...found.map((fault) => `${title}, ${where}: ${fault}`));
    note('in English', await englishOn(page, [...names, 'tiltsow']));
    await expectNoAxeViolations(page, title);
    for (const [name, size] of Object.entries(WINDOW_SIZES)) {
      await resize(page, size);
      note(name, await textThatDoesNotFit(page));
      const controls = await page.locator(BESIDE_BOARD).count();
      if (name === 'phone' && controls > 8) note(name, [`${controls} controls`]);
      if (shots) await page.screenshot({ path: join(shots, `${title}-${name}.png`) });
    }
  };
  return { check, faults };
}
