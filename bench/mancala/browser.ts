// `perfect` in the built app's web worker: reply times from cold and once warm, and memory.
import type { Browser, JSHandle, Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { WarmableEngine } from '../../src/games/mancala/engine/service.js';
import { DEFAULT_RULES } from '../../src/games/mancala/rules/rules.js';
import { appFolder } from '../../src/node/paths.js';
import { tabMemory, withApp } from '../support/app.js';
import { megabytes } from '../support/statistics.js';
import { check, describeTimes } from '../support/report.js';
import { describeReplies, playNumbered, playSeries, type Ask, type Played } from './series.js';

const COLD_GAMES = 10;

type Engine = JSHandle<WarmableEngine>;

/** Starts an engine through the app's own client. */
function startEngine(page: Page): Promise<Engine> {
  const files = readdirSync(join(appFolder(), 'assets'));
  const client = files.find((file) => /^mancala-client-.*\.js$/.test(file));
  return page.evaluateHandle(async (url) => {
    const module = (await import(url)) as { startMancalaEngine(): WarmableEngine };
    return module.startMancalaEngine();
  }, `/assets/${client}`);
}

function askerOf(engine: Engine): Ask {
  return (position, seed) =>
    engine.evaluate(
      async (running, request) => {
        const start = performance.now();
        const move = await running.move(request);
        return { ...move, position: request.position, ms: performance.now() - start };
      },
      { position, rules: DEFAULT_RULES, level: 'perfect', seed } as const,
    );
}

async function measureWarm(browser: Browser, page: Page, games: number): Promise<void> {
  const before = await tabMemory(browser);
  const engine = await startEngine(page);
  const start = performance.now();
  await engine.evaluate((running, rules) => running.warmUp(rules), DEFAULT_RULES);
  console.log(`Tables built in ${((performance.now() - start) / 1000).toFixed(1)} s`);
  const first = await playSeries(askerOf(engine), 'south', games);
  const second = await playSeries(askerOf(engine), 'north', games);
  console.log(`Warm: ${describeReplies([...first, ...second])}`);
  const least = Math.min(...first.map(({ lead }) => lead));
  check(least >= 8, `Moving first: ${games} games, smallest lead ${least}`);
  const after = await tabMemory(browser);
  console.log(
    `Memory of the tab: ${megabytes(after)}, and ${megabytes(before)} without the engine`,
  );
  await engine.evaluate((running) => running.close());
}

/** Each game has a new worker, and an opponent who leaves it no time to build tables. */
async function measureCold(page: Page): Promise<void> {
  const games: Played[] = [];
  for (let game = 0; game < COLD_GAMES; game++) {
    const engine = await startEngine(page);
    games.push(await playNumbered(askerOf(engine), game % 2 === 0 ? 'south' : 'north', game));
    await engine.evaluate((running) => running.close());
  }
  const firstReplies = games.map(({ replies }) => replies[0]!.ms);
  console.log(`First reply of a new worker: ${describeTimes(firstReplies)}`);
  console.log(`Cold, ${COLD_GAMES} games: ${describeReplies(games)}`);
}

/** Plays `games` games from each side. */
export async function measureBrowser(games: number): Promise<void> {
  console.log('\nperfect in a browser');
  await withApp(async (browser, url) => {
    const page = await browser.newPage();
    await page.goto(url);
    await measureWarm(browser, page, games);
    await measureCold(page);
  });
}
