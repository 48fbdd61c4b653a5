// How quickly both games answer a key, beside another 2048 and in a very long game.
import type { Browser, Page } from '@playwright/test';
import { formatNumber } from '../../src/messages/format.js';
import { createAdvisor } from '../../src/games/2048/engine/advisor.js';
import { record2048 } from '../../src/games/2048/rules/record.js';
import { SAVE_2048 } from '../../src/games/2048/play/save.js';
import type { Timeline2048 } from '../../src/games/2048/rules/game.js';
import { legalPits, sow, startPosition } from '../../src/library/mancala.js';
import { documentData } from '../../src/core/document.js';
import { unwrap } from '../../src/core/result.js';
import { freshPage } from '../support/app.js';
import { play2048, type Player2048 } from '../../testing/2048-players.js';
import { mancalaSave } from '../../testing/saves.js';
import { median, percentile } from '../support/statistics.js';
import { describeTimings, timeKeys, type Script, type Timings } from './keys.js';

const TILT_PAUSE_MS = 150;
const SOWING_PAUSE_MS = 200;
const LONG_GAME_KEYS = 15;
/** Of the peer's 95th percentile. */
const LIMITS = { plain: 0.8, withHints: 1.1 };
const MANCALA_RULES = { stones: 6 };
const SEED = '1';
const ARROWS: Record<string, string> = { L: 'Left', U: 'Up', R: 'Right', D: 'Down' };

const advisor = createAdvisor();
const heuristicPlayer: Player2048 = (grid) => advisor.advise(grid, { depth: 1 }).best!;

function saveOf(timeline: Timeline2048): object {
  const { moves: _moves, ...origin } = record2048(timeline.start.grid.length, SEED);
  const flags = { assisted: false, ranked: true, winSeen: true, stopped: false, entry: null };
  const game = { id: 'bench', origin, timeline, ...flags };
  return documentData(SAVE_2048, { game, undelivered: [] });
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

function pitsOfAGame(): string[] {
  const pits: string[] = [];
  for (let position = startPosition(MANCALA_RULES); legalPits(position).length > 0;) {
    const legal = legalPits(position);
    // The same key again at once is taken for a slip, and ignored.
    const others = legal.filter((pit) => String(pit) !== pits.at(-1));
    if (others.length === 0) break;
    pits.push(String(others[pits.length % others.length]));
    position = unwrap(sow(position, Number(pits.at(-1)), MANCALA_RULES)).position;
  }
  return pits;
}

async function openMancala(browser: Browser, url: string): Promise<Page> {
  const page = await freshPage(browser, { mancala: mancalaSave({ rules: MANCALA_RULES }) });
  await page.goto(`${url}/#/mancala`);
  await page.locator('.holes').waitFor();
  return page;
}

interface Case {
  readonly name: string;
  /** Absent for the peer. */
  readonly limit?: number;
  readonly time: (run: number) => Promise<Timings>;
}

function casesOf(browser: Browser, url: string, keys: number, peer?: string): Case[] {
  // Each run takes the game up where the last one left it.
  const tilts = (run: number): Script => ({
    keys: tiltsAfter(4, run * keys, keys),
    pauseMs: TILT_PAUSE_MS,
  });
  const sowings = {
    keys: pitsOfAGame().slice(0, -1).slice(0, keys),
    pauseMs: SOWING_PAUSE_MS,
    save: 'mancala',
  };
  const ours = [false, true].flatMap((withHints): Case[] => {
    const [suffix, limit] = withHints ? [' with hints', LIMITS.withHints] : ['', LIMITS.plain];
    return [
      {
        name: `2048${suffix}`,
        limit,
        time: async (run) =>
          timeKeys(await open2048(browser, url, 4, run * keys), {
            ...tilts(run),
            save: '2048',
            withHints,
          }),
      },
      {
        name: `Mancala${suffix}`,
        limit,
        time: async () => timeKeys(await openMancala(browser, url), { ...sowings, withHints }),
      },
    ];
  });
  if (!peer) return ours;
  const timePeer = async (run: number): Promise<Timings> => {
    const page = await freshPage(browser);
    await page.goto(peer);
    return timeKeys(page, tilts(run));
  };
  return [{ name: 'The peer', time: timePeer }, ...ours];
}

/**
 * Both games with music on, with and without a hint being worked out, and the peer with neither.
 * In a run the cases take turns, so that a busy spell on the machine falls on all of them. Each
 * figure is the median of the runs. Returns false if a case is over its limit.
 */
export async function measureInput(
  browser: Browser,
  url: string,
  { runs, keys, peer }: { runs: number; keys: number; peer: string | undefined },
): Promise<boolean> {
  const cases = casesOf(browser, url, keys, peer).map((each) => ({
    ...each,
    runs: [] as Timings[],
  }));
  for (let run = 0; run < runs; run++)
    for (const each of cases) each.runs.push(await each.time(run));

  const byRun = (timings: readonly Timings[], share: number): number[] =>
    timings.map(({ delays }) => percentile(delays, share));
  const peers = peer && byRun(cases[0]!.runs, 0.95);
  console.log(`Key to frame, as the median of ${runs} runs of ${keys} keys:`);
  let isWithinLimits = true;
  for (const { name, limit, runs: timings } of cases) {
    const [middle, high] = [0.5, 0.95].map((share) => median(byRun(timings, share)).toFixed(0));
    const longTasks = median(timings.map((each) => each.longTasks.length));
    console.log(
      `${name}: median ${middle} ms, 95th percentile ${high} ms, ${longTasks} tasks over 50 ms`,
    );
    if (!peers || !limit) continue;
    const ratios = byRun(timings, 0.95).map((delay, run) => delay / peers[run]!);
    const isOver = median(ratios) > limit;
    if (isOver) isWithinLimits = false;
    const each = ratios.map((ratio) => ratio.toFixed(2)).join(', ');
    console.log(
      `  ${median(ratios).toFixed(2)} of the peer’s 95th percentile (${each}), ${isOver ? 'OVER' : 'within'} the limit of ${limit}`,
    );
  }
  return isWithinLimits;
}

/** An 8×8 game of 100 moves beside one of 100,000: loading it, and playing on. */
export async function measureLongGame(browser: Browser, url: string): Promise<void> {
  for (const played of [100, 100_000]) {
    const page = await open2048(browser, url, 8, played);
    const start = performance.now();
    await page.reload();
    await page.getByRole('grid').waitFor();
    const name = `8×8 after ${formatNumber(played)} moves, reloaded in ${(performance.now() - start).toFixed(0)} ms`;
    const script = {
      keys: tiltsAfter(8, played, LONG_GAME_KEYS),
      pauseMs: TILT_PAUSE_MS,
      save: '2048',
    };
    console.log(`${name}, ${describeTimings(await timeKeys(page, script))}`);
  }
}
