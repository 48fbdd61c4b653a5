// From a key press to the frame that shows it, on a processor slowed four times.
import type { Page } from '@playwright/test';
import { describeSpread } from '../support/statistics.js';

const SLOWDOWN = 4;
const HINT_KEY = 'h';
/** From asking for a hint to the key: the engine is at work by then, and has not yet answered. */
const HINT_LEAD_MS = 20;
/** For the music to start, and with hints for the engine to build its tables too. */
const WARM_UP_MS = { plain: 700, withHints: 2500 };

/** Keys to time, the pause after each, and whether a hint is asked for just before each. */
export interface Script {
  readonly keys: readonly string[];
  readonly pauseMs: number;
  readonly withHints?: boolean;
  /** The name of a save in which every key must have made a move. */
  readonly save?: string;
}

/** In milliseconds: each key's delay, and every task over 50. */
export interface Timings {
  readonly delays: number[];
  readonly longTasks: number[];
}

/** In the page: notes each key's time to the end of the next frame. */
function watch(ignoredKey: string): Timings {
  const seen: Timings = { delays: [], longTasks: [] };
  const onKey = ({ key, timeStamp }: KeyboardEvent): void => {
    if (key === ignoredKey) return;
    // A message posted from a frame callback arrives once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => seen.delays.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(null));
  };
  addEventListener('keydown', onKey, { capture: true });
  new PerformanceObserver((list) =>
    seen.longTasks.push(...list.getEntries().map(({ duration }) => Math.round(duration))),
  ).observe({ type: 'longtask' });
  return seen;
}

function savedMoves(page: Page, save: string): Promise<number> {
  return page.evaluate(
    (key) =>
      (JSON.parse(localStorage.getItem(key)!) as { record: { moves: string } }).record.moves.length,
    `tiltsow:${save}`,
  );
}

/** Plays a script, and closes the page. */
export async function timeKeys(page: Page, script: Script): Promise<Timings> {
  const { keys, pauseMs, withHints, save } = script;
  const movesBefore = save ? await savedMoves(page, save) : 0;
  // The first gesture starts the music, and the first hint loads the engine.
  await page.keyboard.press(withHints ? HINT_KEY : 'x');
  if (withHints) await page.locator('.why-hint').waitFor();
  await page.waitForTimeout(withHints ? WARM_UP_MS.withHints : WARM_UP_MS.plain);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const seen = await page.evaluateHandle(watch, HINT_KEY);
  for (const key of keys) {
    if (withHints) {
      await page.keyboard.press(HINT_KEY);
      await page.waitForTimeout(HINT_LEAD_MS);
    }
    await page.keyboard.press(key);
    await page.waitForTimeout(pauseMs);
  }
  const timings = await seen.jsonValue();
  if (save && (await savedMoves(page, save)) !== movesBefore + keys.length)
    throw new Error(`Some keys made no move in ${save}.`);
  await page.close();
  return timings;
}

export function describeTimings({ delays, longTasks }: Timings): string {
  return `${delays.length} keys: ${describeSpread(delays)}; tasks over 50 ms: ${longTasks.join(', ') || 'none'}`;
}
