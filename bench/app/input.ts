// How quickly both games answer a key, beside another 2048 and in a very long game.
import type { Browser, Page } from '@playwright/test';
import { formatNumber } from '../../src/messages/format.js';
import { createAdvisor } from '../../src/games/2048/engine/advisor.js';
import { record2048 } from '../../src/games/2048/rules/record.js';
import { SAVE_2048 } from '../../src/games/2048/play/save.js';
import type { Timeline2048 } from '../../src/games/2048/rules/game.js';
import { legalPits, sow, startPosition } from '../../src/library/mancala.js';
import { unwrap } from '../../src/core/result.js';
import { freshPage } from '../support/app.js';
import { play2048, type Player2048 } from '../../testing/2048-players.js';
import { percentile } from '../support/statistics.js';
import { describeTimings, timeKeys, type Timings } from './keys.js';

/** The cases take turns, so that a busy spell on the machine falls on all of them. */
const ROUNDS = 2;
const TILTS_A_ROUND = 100;
const TILT_PAUSE_MS = 150;
const SOWING_PAUSE_MS = 700;
const MANCALA_RULES = { stones: 6 };
const PEER = 'The peer';
const SEED = '1';
const ARROWS: Record<string, string> = { L: 'Left', U: 'Up', R: 'Right', D: 'Down' };

const advisor = createAdvisor();
const heuristicPlayer: Player2048 = (grid) => advisor.advise(grid, { depth: 1 }).best!;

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

function pitsOfAGame(): string[] {
  const pits: string[] = [];
  for (let position = startPosition(MANCALA_RULES); legalPits(position).length > 0;) {
    const legal = legalPits(position);
    pits.push(String(legal[pits.length % legal.length]));
    position = unwrap(sow(position, Number(pits.at(-1)), MANCALA_RULES)).position;
  }
  return pits;
}

async function openMancala(browser: Browser, url: string): Promise<Page> {
  const page = await freshPage(browser, {
    settings: { format: 1, players: 2, rules: MANCALA_RULES },
  });
  await page.goto(`${url}/#/mancala`);
  await page.getByRole('button', { name: 'Start' }).click();
  return page;
}

/** Both games with music on, with and without a hint being worked out, and the peer with neither. */
export async function measureInput(browser: Browser, url: string, peer?: string): Promise<void> {
  const cases = new Map<string, Timings>();
  const note = (name: string, { delays, longTasks }: Timings): void => {
    const earlier = cases.get(name);
    cases.set(name, {
      delays: [...(earlier?.delays ?? []), ...delays],
      longTasks: [...(earlier?.longTasks ?? []), ...longTasks],
    });
  };
  const sowings = { keys: pitsOfAGame(), pauseMs: SOWING_PAUSE_MS };
  for (let round = 0; round < ROUNDS; round++) {
    const played = round * TILTS_A_ROUND;
    const tilts = { keys: tiltsAfter(4, played, TILTS_A_ROUND), pauseMs: TILT_PAUSE_MS };
    if (peer) {
      const page = await freshPage(browser);
      await page.goto(peer);
      note(PEER, await timeKeys(page, tilts));
    }
    for (const withHints of [false, true]) {
      const suffix = withHints ? ' with hints' : '';
      const page2048 = await open2048(browser, url, 4, played);
      note(`2048${suffix}`, await timeKeys(page2048, { ...tilts, withHints }));
      const pageMancala = await openMancala(browser, url);
      note(`Mancala${suffix}`, await timeKeys(pageMancala, { ...sowings, withHints }));
    }
  }
  const peers = cases.get(PEER)?.delays;
  for (const [name, timings] of cases) {
    const ratio = peers && percentile(timings.delays, 0.95) / percentile(peers, 0.95);
    const beside =
      ratio && name !== PEER ? `; ${ratio.toFixed(2)} times the peer’s 95th percentile` : '';
    console.log(`${name}, ${describeTimings(timings)}${beside}`);
  }
}

/** An 8×8 game of 100 moves beside one of 100,000: loading it, and playing on. */
export async function measureLongGame(browser: Browser, url: string): Promise<void> {
  for (const played of [100, 100_000]) {
    const page = await open2048(browser, url, 8, played);
    const start = performance.now();
    await page.reload();
    await page.getByRole('grid').waitFor();
    const name = `8×8 after ${formatNumber(played)} moves, reloaded in ${(performance.now() - start).toFixed(0)} ms`;
    const script = { keys: tiltsAfter(8, played, TILTS_A_ROUND / 2), pauseMs: TILT_PAUSE_MS };
    console.log(`${name}, ${describeTimings(await timeKeys(page, script))}`);
  }
}
