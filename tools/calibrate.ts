// Fits the risk curves and the lap hazards of src/games/2048/engine/outlook to a 4×4 network, and prints them.
import { Command } from 'commander';
import { wholeNumberFrom } from '../src/cli/flags.js';
import { unwrap } from '../src/core/result.js';
import { createAdvisor } from '../src/games/2048/engine/advisor.js';
import { createRiskEvaluator, dangerOf } from '../src/games/2048/engine/evaluators.js';
import { dangerTerms, layoutTerms } from '../src/games/2048/engine/outlook/risk-curves.js';
import { bigRanksIn, LAP_SUM } from '../src/games/2048/engine/outlook/points-ahead.js';
import { quickRandom } from '../src/core/quick-random.js';
import { ranksOf, rankBoardSum } from '../src/games/2048/engine/rank-board.js';
import { NEVER_STOP } from '../src/games/2048/engine/search/search.js';
import { replay2048 } from '../src/games/2048/rules/record.js';
import { playSeries } from '../src/games/2048/node/autoplay.js';
import { loadNetworks, shippedWeights } from '../src/games/2048/node/files.js';
import { fitCurve, formatFigures, type Sample } from './calibrate/curve.js';
import { kindsOfBoard } from './calibrate/kinds-of-board.js';
import {
  boardsForFitting,
  deadEndAfter,
  measureRisk,
  samplePositions,
  type BoardSource,
} from './calibrate/positions.js';

const PLAY_OUTS = 2;
const HINT_DEPTH = 3;
/** Most boards are safer than this and teach little, so only some of them are played out. */
const SAFE_DANGER = 0.03;
const SHARE_OF_SAFE_KEPT = 0.2;
/** Of each further kind of board, this many are played out in each tenth of the danger. */
const MOST_A_TENTH = 400;

const options = new Command('calibrate')
  .option('--weights <file>', 'the network', shippedWeights(4))
  .option('--positions <n>', 'positions for the curves', wholeNumberFrom(20_000, 1e6), 90_000)
  .option('--games <n>', 'games for the hazards', wholeNumberFrom(1, 1e6), 200)
  .parse()
  .opts<{ weights: string; positions: number; games: number }>();

const { network } = unwrap(await loadNetworks(options.weights));
if (network?.prediction !== 'risk') throw new Error('That is not a 4×4 network of risk.');

const advisor = createAdvisor({ network, thread: 1 });
const evaluator = createRiskEvaluator(network, 2);
const random = quickRandom(2048);
const samples: Record<'order' | 'disorder', Sample[]> = { order: [], disorder: [] };

/** Draws `count` positions, and plays out those whose danger is `wanted`. */
function addSamples(source: BoardSource, count: number, wanted: (danger: number) => boolean): void {
  for (const position of samplePositions(advisor, source, count, random)) {
    const { ranks, way } = position;
    const read = evaluator.read(ranks);
    if (!read) continue;
    const danger = dangerOf(evaluator.search(read, HINT_DEPTH, NEVER_STOP)[way]!);
    if (!wanted(danger)) continue;
    const deadEnd = deadEndAfter(position);
    samples[evaluator.leavesDisorder(ranks, way) ? 'disorder' : 'order'].push({
      terms: dangerTerms(danger, deadEnd, layoutTerms(ranks)),
      deadEnd,
      risk: measureRisk(advisor, position, PLAY_OUTS, random),
    });
  }
}

addSamples(
  boardsForFitting(advisor, 4, random),
  options.positions,
  (danger) => danger >= SAFE_DANGER || random() < SHARE_OF_SAFE_KEPT,
);
for (const [name, source] of Object.entries(kindsOfBoard(advisor, 4, random))) {
  // A beginner's board is nearly always safe or lost, so it takes many to find those in between.
  const count = name === 'beginners' ? options.positions : options.positions / 10;
  const taken = new Int32Array(11);
  addSamples(source, count, (danger) => taken[Math.floor(10 * danger)]!++ < MOST_A_TENTH);
}
for (const [name, group] of Object.entries(samples)) {
  console.log(`${name}: ${formatFigures(fitCurve(group))}, from ${group.length} positions`);
}

const laps: { begun: number; lost: number }[] = [];
const plan = { games: options.games, jobs: 1, size: 4, seed: 'laps', maxMoves: Infinity };
await playSeries(
  { ...plan, budget: { depth: 2 } },
  { network },
  {
    onGame({ record }) {
      const { grid } = unwrap(replay2048(record)).state;
      const last = Math.floor(rankBoardSum(ranksOf(grid)) / LAP_SUM);
      for (let lap = 0; lap <= last; lap++) {
        const count = (laps[bigRanksIn(lap).length] ??= { begun: 0, lost: 0 });
        count.begun++;
        if (lap === last) count.lost++;
      }
    },
  },
);
// Half a loss is added, since no lap is wholly safe.
console.log(`hazards: ${formatFigures(laps.map(({ begun, lost }) => (lost + 0.5) / (begun + 1)))}`);
