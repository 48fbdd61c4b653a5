// Renders the music and sounds in Chromium and prints their peak, loudness and clicks.
import type { Browser } from '@playwright/test';
import { Command, InvalidArgumentError } from 'commander';
import { join } from 'node:path';
import { GAME_NAMES } from '../src/core/game.js';
import { launchBrowser } from './browser/chromium.js';
import { liveTasks, SLOWDOWN, type Task } from './render-music/main-thread.js';
import type { Measurement } from './render-music/measure.js';
import { loadStudio, type Rendering } from './render-music/studio.js';

const LONGEST_MINUTES = 30;
const LIVE_SECONDS = 15;

function parseMinutes(text: string): number {
  const minutes = Number(text);
  if (minutes > 0 && minutes <= LONGEST_MINUTES) return minutes;
  throw new InvalidArgumentError(`Give a number above 0, up to ${LONGEST_MINUTES}.`);
}

const options = new Command('render-music')
  .option('--minutes <n>', 'how much of each piece to render', parseMinutes, 4)
  .option('--seed <text>', 'which performance to render', '1')
  .option('--out <folder>', 'also write WAV files there')
  .option('--live', 'play live instead, and time the main thread')
  .parse()
  .opts<{ minutes: number; seed: string; out?: string; live?: boolean }>();

function printRow(name: string, { peak, loudness, clicks }: Measurement): void {
  const levels = [peak, loudness].map((level) => level.toFixed(1).padStart(6));
  console.log(`${name.padEnd(40)} ${levels[0]} dBFS ${levels[1]} LUFS  ${clicks} clicks`);
}

async function renderAll(browser: Browser): Promise<void> {
  const page = await browser.newPage();
  await loadStudio(page);
  const report = async (name: string, rendering: Rendering): Promise<void> => {
    printRow(name, rendering);
    for (const stretch of rendering.stretches)
      printRow(`  ${stretch.start.toFixed(0).padStart(4)} s  ${stretch.name}`, stretch);
    if (rendering.peak >= 0 || rendering.clicks > 0) process.exitCode = 1;
    if (!options.out) return;
    const [download] = await Promise.all([
      page.waitForEvent('download', { timeout: 0 }),
      page.evaluate(() => window.studio.download()),
    ]);
    await download.saveAs(join(options.out, `${name}.wav`));
  };
  for (const game of GAME_NAMES) {
    const rendering = await page.evaluate(
      (job) => window.studio.renderPiece(job.game, job.minutes * 60, job.seed),
      { ...options, game },
    );
    await report(game, rendering);
  }
  await report('sounds', await page.evaluate(() => window.studio.renderSounds()));
}

async function timeAll(browser: Browser): Promise<void> {
  for (const game of GAME_NAMES) {
    const tasks = await liveTasks(browser, game, LIVE_SECONDS);
    const longest = (clock: keyof Task): string =>
      Math.max(...tasks.map((task) => task[clock])).toFixed(0);
    const share = tasks.reduce((sum, { cpu }) => sum + cpu, 0) / (LIVE_SECONDS * 1000);
    console.log(
      `${game}, ${SLOWDOWN}× slowdown: longest task ${longest('wall')} ms`,
      `(${longest('cpu')} ms of CPU); busy ${(100 * share).toFixed(1)}% of the time`,
    );
  }
}

const browser = await launchBrowser();
try {
  await (options.live ? timeAll(browser) : renderAll(browser));
} finally {
  await browser.close();
}
