// How quickly a game is reviewed in Chromium, and what accuracy different players get.
//
//   npm run bench -- review [--game FILE] [--oware]
//
// With --game, only that record or replay is timed, and with --oware only Oware.
import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { openReview } from '../src/coach/review/review.js';
import type { GameRecord } from '../src/core/record.js';
import { formatGameLink } from '../src/play/shared-game.js';
import { accuracyOf, judged } from '../src/coach/review/verdict.js';
import { decodeText } from '../src/core/decode.js';
import { parseAnyGame } from '../src/play/any-game.js';
import { unwrap } from '../src/core/result.js';
import { createAdvisor } from '../src/games/2048/engine/advisor.js';
import { fallibleMove } from '../src/games/mancala/engine/levels.js';
import { record2048 } from '../src/games/2048/rules/record.js';
import { mancalaRecord } from '../src/games/mancala/rules/record.js';
import { DEFAULT_RULES, legalPits, sow, startPosition } from '../src/library/mancala.js';
import { networksOrNote } from '../src/games/2048/node/files.js';
import { reviewEngines } from '../src/node/review-engines.js';
import { advance } from '../src/core/timeline.js';
import { owareRecord, replayOware } from '../src/games/oware/rules/record.js';
import { localEngine } from '../src/games/oware/node/files.js';
import { WINDOW_SIZES } from '../tools/browser/chromium.js';
import { freshPage, withApp } from './support/app.js';
import { cornerPlayer, play2048, randomPlayer, type Player2048 } from '../testing/2048-players.js';
import { describeSpread, median } from './support/statistics.js';

const SEEDS = ['1', '2', '3', '4', '5'];
const MOVES_2048 = 1000;
/** Long enough for the Mancala tables to be built. */
const WARM_UP_MS = 15_000;

const advisor = createAdvisor(await networksOrNote(4));
const enginePlayer: Player2048 = (grid) => advisor.advise(grid, { depth: 2 }).best!;

/** `casual` against `strong`, which stands in for a game between two people. */
function mancalaGame(seed: string): GameRecord {
  let moves = '';
  for (let position = startPosition(); legalPits(position).length > 0;) {
    const level = position.turn === 'south' ? 'casual' : 'strong';
    const { pit } = fallibleMove(position, DEFAULT_RULES, level, seed);
    position = unwrap(sow(position, pit)).position;
    moves += pit;
  }
  return mancalaRecord({}, moves);
}

/** Between two of `casual`, which stands in for a game between two people. */
function owareGame(seed: string): GameRecord {
  const engine = localEngine();
  let game = unwrap(replayOware(owareRecord('')));
  while (!game.game.isOver(game.state))
    game = unwrap(advance(game, engine.move(game.state, 'casual', seed, undefined)));
  return owareRecord(game.moves);
}

/** In the page: goes to a review, and times its first verdict and its end. */
function timeReview(link: string): Promise<{ first: number; all: number; left: string }> {
  const spoken = (): Element[] => [...document.querySelectorAll('[role=log] p')];
  const earlier = spoken();
  const isEnd = (line: Element): boolean =>
    !earlier.includes(line) && line.textContent.startsWith('The review is ready.');
  const start = performance.now();
  location.hash = link;
  return new Promise((resolve) => {
    let first = 0;
    const timer = setInterval(() => {
      const all = performance.now() - start;
      if (document.querySelector('.chart-curve')?.getAttribute('d')) first ||= all;
      const left = document.querySelector('.review-unsure')?.textContent ?? '';
      if (!spoken().some(isEnd)) return;
      clearInterval(timer);
      resolve({ first, all, left });
    }, 10);
  });
}

/** The first record only warms the engine. */
async function measure(
  name: string,
  page: Page,
  records: GameRecord[],
  { warmUpMs = 0, between }: { warmUpMs?: number; between?: GameRecord } = {},
): Promise<void> {
  async function time(record: GameRecord): ReturnType<typeof timeReview> {
    await page.evaluate(() => (location.hash = '#/coach'));
    await page.getByRole('heading', { name: 'Your games' }).waitFor();
    return page.evaluate(timeReview, await formatGameLink({ record, players: [] }));
  }
  const results = [];
  for (const record of records) {
    results.push(await time(record));
    if (results.length === 1) await page.waitForTimeout(warmUpMs);
    if (between) await time(between);
  }
  console.log(
    `${name}, cold: first results in ${results[0]!.first.toFixed(0)} ms, all in ${results[0]!.all.toFixed(0)} ms`,
  );
  const warm = results.slice(1);
  const estimated = warm.map(({ left }) => /\d+/.exec(left)?.[0] ?? 0);
  console.log(
    `${name}, ${warm.length} games of ${median(records.map(({ moves }) => moves.length))} moves`,
  );
  console.log(`  first results: ${describeSpread(warm.map(({ first }) => first))}`);
  console.log(`  all results: ${describeSpread(warm.map(({ all }) => all))}`);
  if (name === 'Mancala') console.log(`  moves left estimated: ${estimated.join(', ')}`);
}

async function compareAccuracies(): Promise<void> {
  const engines = reviewEngines();
  const players = {
    random: randomPlayer('random play'),
    corner: cornerPlayer,
    engine: enginePlayer,
  };
  for (const [name, player] of Object.entries(players)) {
    const accuracies: number[] = [];
    for (let seed = 0; seed < 20; seed++) {
      const record = record2048(4, `${seed}`, play2048(4, `${seed}`, MOVES_2048, player).moves);
      const review = unwrap(await openReview({ record, players: [] }, engines));
      await review.run();
      accuracies.push(accuracyOf(judged(review.verdicts))!);
    }
    const range = `${Math.min(...accuracies)} to ${Math.max(...accuracies)}`;
    console.log(`Accuracy of ${name} play, 20 games: median ${median(accuracies)}, from ${range}`);
  }
}

const { game: file, oware: isOwareOnly } = parseArgs({
  options: { game: { type: 'string' }, oware: { type: 'boolean' } },
}).values;
await withApp(async (browser, url) => {
  const page = await freshPage(browser);
  // On a phone the chart, which shows the first results, is behind Details.
  await page.setViewportSize(WINDOW_SIZES.laptop);
  await page.goto(url);
  const seeds = ['warm-up', ...SEEDS];
  if (file !== undefined) {
    const { record } = unwrap(await parseAnyGame(decodeText(await readFile(file))));
    // Another game in between, since the app keeps its latest review.
    const other = record2048(4, 'other');
    return measure(
      file,
      page,
      SEEDS.map(() => record),
      { between: other },
    );
  }
  await measure('Oware', page, seeds.map(owareGame));
  if (isOwareOnly) return;
  await measure('Mancala', page, seeds.map(mancalaGame), { warmUpMs: WARM_UP_MS });
  const games = seeds.map((seed) =>
    record2048(4, seed, play2048(4, seed, MOVES_2048, enginePlayer).moves),
  );
  await measure('2048', page, games);
});
if (file === undefined && !isOwareOnly) await compareAccuracies();
