// Hints in the built app: the time from the key to the answer on screen, and the engine's memory.
import { freshPage, tabMemory, withApp } from '../support/app.js';
import { describeSpread, megabytes } from '../support/statistics.js';

const HINTS = 200;
/** About how long a hint takes. */
const HINT_MS = 50;

/** In the page: asks for a hint, follows it, and returns how long it took to show. */
async function followHint(): Promise<number> {
  while (document.querySelector('.direction-pad .primary'))
    await new Promise((resolve) => requestAnimationFrame(resolve));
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
    // Play alone makes a tab grow, and that is not the engine's doing.
    for (let move = 0; move < HINTS; move++) {
      await page.keyboard.press(move % 2 === 0 ? 'ArrowLeft' : 'ArrowRight');
      await page.waitForTimeout(HINT_MS);
      await page.keyboard.press('u');
    }
    const before = await tabMemory(browser);
    const start = performance.now();
    await page.keyboard.press('h');
    await page.getByText('Each number is the chance of losing').waitFor();
    console.log(`First hint, with the weights: ${(performance.now() - start).toFixed(0)} ms`);
    await page.locator('.direction-pad .primary').click();
    const times: number[] = [];
    for (let hint = 0; hint < HINTS; hint++) times.push(await page.evaluate(followHint));
    console.log(`${HINTS} hints: ${describeSpread(times)}`);
    const after = await tabMemory(browser);
    console.log(`The engine adds ${megabytes(after - before)} to a tab of ${megabytes(before)}`);
  });
}
