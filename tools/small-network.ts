// Makes the 3×3 weights file, from an exact solution of the game. It takes minutes, and about 1 GB.
import { Command } from 'commander';
import { join } from 'node:path';
import { wholeNumberFrom } from '../src/cli/flags.js';
import { createAdvisor } from '../src/games/2048/engine/advisor.js';
import { createSmallEvaluator } from '../src/games/2048/engine/evaluators.js';
import { quickRandom } from '../src/core/quick-random.js';
import { rankBoardSum } from '../src/games/2048/engine/rank-board.js';
import { NEVER_STOP } from '../src/games/2048/engine/search/search.js';
import { SHIPPED_WEIGHTS } from '../src/games/2048/engine/service.js';
import { writeSmallWeights } from '../src/games/2048/engine/small/weights-file.js';
import { writeFileSafely } from '../src/node/files.js';
import { packageFolder } from '../src/node/paths.js';
import { formatFigures } from './calibrate/curve.js';
import { kindsOfBoard } from './calibrate/kinds-of-board.js';
import {
  boardsForFitting,
  measureRisk,
  samplePositions,
  type BoardSource,
} from './calibrate/positions.js';
import { fitSmallCurves, type PlayedOut } from './small-network/curves.js';
import { solve } from './small-network/exact.js';
import { fitWeights, scatteredStart, tabulate } from './small-network/fit.js';

/** Solved before the ceilings are taken, so that these cover boards that no game reaches. */
const SCATTERED_STARTS = 100_000;
const TABLE_GAMES = 30_000;
const WEIGHT_GAMES = 50_000;
const RISK_POSITIONS = 60_000;
const BEGINNERS_POSITIONS = 200_000;
const HINT_DEPTH = 3;

const { file, percent } = new Command('small-network')
  .option('--file <file>', 'the weights', join(packageFolder(), 'assets', SHIPPED_WEIGHTS[3]!))
  .option(
    '--percent <n>',
    'how much of the full fit to do, for a trial',
    wholeNumberFrom(1, 100),
    100,
  )
  .parse()
  .opts<{ file: string; percent: number }>();
const scaled = (count: number): number => (count * percent) / 100;

console.log('Solving 3×3');
const random = quickRandom(1024);
const starts = Array.from({ length: SCATTERED_STARTS }, () => scatteredStart(random));
const teacher = { ...solve(starts), random };

const exact = tabulate(teacher, scaled(TABLE_GAMES));
console.log(`Kept ${exact.indices.length} exact values; fitting the weights`);
const weights = fitWeights(teacher, scaled(WEIGHT_GAMES));
const small = { exact, ceilings: teacher.ceilings, weights, curves: [] };

console.log('Fitting the risks');
const advisor = createAdvisor({ small });
const evaluator = createSmallEvaluator(small);
const draw = (source: BoardSource, count: number): Omit<PlayedOut, 'risk'>[] =>
  samplePositions(advisor, source, scaled(count), random).map(({ ranks, way }) => ({
    ranks,
    way,
    points: evaluator.search(evaluator.read(ranks)!, HINT_DEPTH, NEVER_STOP)[way]!,
  }));
// A beginner's board is nearly always safe or lost, so only those in between are played out.
const inDoubt = draw(kindsOfBoard(advisor, 3, random).beginners!, BEGINNERS_POSITIONS).filter(
  ({ ranks, points }) => {
    const share = points / teacher.ceilings[rankBoardSum(ranks) / 2]!;
    return share > 0.1 && share < 0.8;
  },
);
const { curves, layout } = fitSmallCurves(
  [...draw(boardsForFitting(advisor, 3, random), RISK_POSITIONS), ...inDoubt].map((position) => ({
    ...position,
    risk: measureRisk(advisor, position, 1, random),
  })),
);
const bytes = writeSmallWeights({ ...small, curves });
await writeFileSafely(file, bytes);
console.log(`Wrote ${file}, ${bytes.length} bytes`);
console.log(`SMALL_LAYOUT_CURVE: ${formatFigures(layout)}`);
