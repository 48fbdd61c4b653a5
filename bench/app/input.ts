// From a key press to the frame that shows it, on a processor slowed four times.
import type { Browser, Page } from '@playwright/test';
import { formatNumber } from '../../src/core/text.js';
import { createAdvisor } from '../../src/engines/2048/advisor.js';
import { record2048 } from '../../src/games/2048/record.js';
import { SAVE_2048 } from '../../src/session/2048-save.js';
import type { Timeline2048 } from '../../src/games/2048/game.js';
import { legalPits, sow, startPosition } from '../../src/library/mancala.js';
import { unwrap } from '../../src/core/result.js';
import { freshPage } from '../support/app.js';
import { play2048, type Player2048 } from '../../testing/2048-players.js';
import { describeSpread } from '../support/statistics.js';

const SLOWDOWN = 4;
const TILTS = 200;
const SEED = '1';
const ARROWS: Record<string, string> = { L: 'Left', U: 'Up', R: 'Right', D: 'Down' };

const advisor = createAdvisor();
const heuristicPlayer: Player2048 = (grid) => advisor.advise(grid, { depth: 1 }).best!;

/** Keys to time, the pause after each, and a key that sets the engine thinking just before. */
interface Script {
  readonly keys: readonly string[];
  readonly pauseMs: number;
  readonly think?: string;
}

/** In the page: notes each key's time to the end of the next frame, and every task over 50 ms. */
function watch(ignoredKey: string | undefined): { delays: number[]; longTasks: number[] } {
  const seen = { delays: [] as number[], longTasks: [] as number[] };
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

async function timeKeys(name: string, page: Page, { keys, pauseMs, think }: Script): Promise<void> {
  // The first gesture starts the music, and the first hint loads the engine.
  await page.keyboard.press(think ?? 'x');
  await page.waitForTimeout(3000);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const seen = await page.evaluateHandle(watch, think);
  for (const key of keys) {
    if (think) await page.keyboard.press(think);
    await page.waitForTimeout(20);
    await page.keyboard.press(key);
    await page.waitForTimeout(pauseMs);
  }
  const { delays, longTasks } = await seen.jsonValue();
  console.log(
    `${name}, ${delays.length} keys: ${describeSpread(delays)}; tasks over 50 ms: ${longTasks.join(', ') || 'none'}`,
  );
  await page.close();
}

function saveOf(timeline: Timeline2048): object {
  const { moves: _moves, ...origin } = record2048(timeline.start.grid.length, SEED);
  const flags = { assisted: false, ranked: true, winSeen: true, stopped: false, entry: null };
  return {
    format: 1,
    ...SAVE_2048.encode({ game: { id: 'bench', origin, timeline, ...flags }, undelivered: [] }),
  };
}

function tiltsAfter(size: number, played: number, count: number): string[] {
  const { moves } = play2048(size, SEED, played + count, heuristicPlayer);
  return Array.from(moves.slice(played), (letter) => `Arrow${ARROWS[letter]}`);
}

async function open2048(
  browser: Browser,
  url: string,
  size: number,
  played: number,
): Promise<Page> {
  const page = await freshPage(browser, {
    2048: saveOf(play2048(size, SEED, played, heuristicPlayer)),
  });
  await page.goto(`${url}/#/2048`);
  await page.getByRole('grid').waitFor();
  return page;
}

/** Both games with music on and a hint being worked out at every move, and the peer with neither. */
export async function measureInput(browser: Browser, url: string, peer?: string): Promise<void> {
  const tilts = { keys: tiltsAfter(4, 0, TILTS), pauseMs: 150 };
  await timeKeys('2048', await open2048(browser, url, 4, 0), { ...tilts, think: 'h' });
  if (peer) {
    const page = await freshPage(browser);
    await page.goto(peer);
    await timeKeys('The peer', page, tilts);
  }

  const pits: string[] = [];
  const rules = { stones: 6 };
  for (let position = startPosition(rules); legalPits(position).length > 0;) {
    const legal = legalPits(position);
    pits.push(String(legal[pits.length % legal.length]));
    position = unwrap(sow(position, Number(pits.at(-1)), rules)).position;
  }
  const page = await freshPage(browser, { settings: { format: 1, players: 2, rules } });
  await page.goto(`${url}/#/mancala`);
  await page.getByRole('button', { name: 'Start' }).click();
  await timeKeys('Mancala', page, { keys: pits, pauseMs: 700, think: 'h' });
}

/** An 8×8 game of 100 moves beside one of 100,000: loading it, and playing on. */
export async function measureLongGame(browser: Browser, url: string): Promise<void> {
  for (const played of [100, 100_000]) {
    const page = await open2048(browser, url, 8, played);
    const start = performance.now();
    await page.reload();
    await page.getByRole('grid').waitFor();
    const name = `8×8 after ${formatNumber(played)} moves, reloaded in ${(performance.now() - start).toFixed(0)} ms`;
    await timeKeys(name, page, { keys: tiltsAfter(8, played, TILTS / 4), pauseMs: 150 });
  }
}
