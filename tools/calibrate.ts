// Fits the risk curves and the lap hazards of src/engines/2048/outlook to a 4×4 network, and prints them.
import { Command } from 'commander';
import { wholeNumberFrom } from '../src/cli/flags.js';
import { unwrap } from '../src/core/result.js';
import { createAdvisor } from '../src/engines/2048/advisor.js';
import { createRiskEvaluator, dangerOf } from '../src/engines/2048/evaluators.js';
import { dangerTerms } from '../src/engines/2048/outlook/risk-curves.js';
import { bigRanksIn, LAP } from '../src/engines/2048/outlook/points-ahead.js';
import { quickRandom } from '../src/engines/2048/quick-random.js';
import { ranksOf, tileSum } from '../src/engines/2048/rank-board.js';
import { NEVER_STOP } from '../src/engines/2048/search/search.js';
import { replay2048 } from '../src/games/2048/record.js';
import { playSeries } from '../src/node/engine-2048/autoplay.js';
import { loadNetworks, shippedWeights } from '../src/node/engine-2048/files.js';
import { fitCurve, type Sample } from './calibrate/curve.js';
import { measureRisk, samplePositions } from './calibrate/positions.js';

const PLAY_OUTS = 3;
const HINT_DEPTH = 3;

const options = new Command('calibrate')
  .option('--weights <file>', 'the network', shippedWeights(4))
  .option('--positions <n>', 'positions for the curves', wholeNumberFrom(100, 1e6), 10_000)
  .option('--games <n>', 'games for the hazards', wholeNumberFrom(1, 1e6), 200)
  .parse()
  .opts<{ weights: string; positions: number; games: number }>();

const { network } = unwrap(await loadNetworks(options.weights));
if (network?.prediction !== 'risk') throw new Error('That is not a 4×4 network of risk.');
const rounded = (figures: readonly number[]): string =>
  `[${figures.map((figure) => Number(figure.toPrecision(3))).join(', ')}]`;

const advisor = createAdvisor({ network, thread: 1 });
const evaluator = createRiskEvaluator(network, 2);
const random = quickRandom(2048);
const samples: Record<'order' | 'disorder', Sample[]> = { order: [], disorder: [] };
for (const position of samplePositions(advisor, new Uint16Array(16), options.positions, random)) {
  const { ranks, way } = position;
  const terms = dangerTerms(dangerOf(evaluator.search(ranks, HINT_DEPTH, NEVER_STOP)[way]!));
  const risk = measureRisk(advisor, position, PLAY_OUTS, random);
  samples[evaluator.leavesDisorder(ranks, way) ? 'disorder' : 'order'].push({ terms, risk });
}
for (const [name, group] of Object.entries(samples)) {
  console.log(`${name}: ${rounded(fitCurve(group))}, from ${group.length} positions`);
}

const laps: { begun: number; lost: number }[] = [];
const plan = { games: options.games, jobs: 1, size: 4, seed: 'laps', maxMoves: Infinity };
await playSeries(
  { ...plan, budget: { depth: 2 } },
  { network },
  {
    onGame({ record }) {
      const { grid } = unwrap(replay2048(record)).state;
      const last = Math.floor(tileSum(ranksOf(grid)) / LAP);
      for (let lap = 0; lap <= last; lap++) {
        const batch = (laps[bigRanksIn(lap).length] ??= { begun: 0, lost: 0 });
        batch.begun++;
        if (lap === last) batch.lost++;
      }
    },
  },
);
// Half a loss is added, since no lap is wholly safe.
console.log(`hazards: ${rounded(laps.map(({ begun, lost }) => (lost + 0.5) / (begun + 1)))}`);
