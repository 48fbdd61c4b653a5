// Measures what live audio costs the page's main thread on a slow device.
import type { Browser } from '@playwright/test';
import type { GameName } from '../../src/core/game.js';
import { loadStudio } from './studio.js';

/** How many times slower the processor is made. */
export const SLOWDOWN = 4;

/** A task in a Chromium trace. Times are in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly dur?: number;
  readonly tdur?: number;
}

/** A task's length in ms. `cpu` leaves out the time that other programs had the processor. */
export interface Task {
  readonly wall: number;
  readonly cpu: number;
}

/** Plays from a cold start for some seconds, and gives every task of the main thread. */
export async function liveTasks(
  browser: Browser,
  game: GameName,
  seconds: number,
): Promise<Task[]> {
  const page = await browser.newPage();
  await loadStudio(page);
  await page.mouse.click(1, 1);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await page.evaluate((name) => void setTimeout(() => window.studio.playLive(name), 200), game);
  await page.waitForTimeout(seconds * 1000);
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  await page.close();
  const timer = trace.traceEvents.find(({ name }) => name === 'TimerFire');
  return trace.traceEvents
    .filter(({ name, pid, tid }) => name === 'RunTask' && pid === timer?.pid && tid === timer.tid)
    .map(({ dur = 0, tdur = 0 }) => ({ wall: dur / 1000, cpu: tdur / 1000 }));
}
