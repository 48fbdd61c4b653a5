// Hints in the built app: the time from the key to the answer on screen, and the engine's memory.
import { freshPage, tabMemory, withApp } from '../support/app.js';
import { describeSpread } from '../support/statistics.js';

const HINTS = 200;

/** In the page: asks for a hint, follows it, and returns how long it took to show. */
async function followHint(): Promise<number> {
  const start = performance.now();
  const best = await new Promise<HTMLElement>((resolve) => {
    const observer = new MutationObserver(() => {
      const button = document.querySelector<HTMLElement>('.direction-pad .primary');
      if (!button) return;
      observer.disconnect();
      resolve(button);
    });
    observer.observe(document.body, { subtree: true, attributes: true });
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'h', bubbles: true }));
  });
  const time = performance.now() - start;
  best.click();
  return time;
}

/** Plays the opening of a game by its hints. */
export function measureBrowser(): Promise<void> {
  return withApp(async (browser, url) => {
    const page = await freshPage(browser, { settings: { format: 1, music: 0, sounds: 0 } });
    await page.goto(`${url}/#/2048`, { waitUntil: 'networkidle' });
    const before = await tabMemory(browser);
    const start = performance.now();
    await page.keyboard.press('h');
    await page.getByText('expected points lost').waitFor();
    console.log(`First hint, with the weights: ${(performance.now() - start).toFixed(0)} ms`);
    await page.locator('.direction-pad .primary').click();
    const times: number[] = [];
    for (let hint = 0; hint < HINTS; hint++) times.push(await page.evaluate(followHint));
    console.log(`${HINTS} hints: ${describeSpread(times)}`);
    const added = ((await tabMemory(browser)) - before) * 1024;
    console.log(`The engine adds ${(added / 1e6).toFixed(0)} MB to the tab`);
  });
}
