// Makes the 3×3 weights file, from an exact solution of the game. It takes minutes, and about 1 GB.
import { Command } from 'commander';
import { join } from 'node:path';
import { createAdvisor } from '../src/engines/2048/advisor.js';
import { createSmallEvaluator } from '../src/engines/2048/evaluators.js';
import { pointsTerms, stageOf, type Curve } from '../src/engines/2048/outlook/risk-curves.js';
import { quickRandom } from '../src/engines/2048/quick-random.js';
import { NEVER_STOP } from '../src/engines/2048/search/search.js';
import { SHIPPED_WEIGHTS } from '../src/engines/2048/service.js';
import { writeSmallWeights } from '../src/engines/2048/small/weights-file.js';
import type { SmallNetwork } from '../src/engines/2048/small/network.js';
import { writeFileSafely } from '../src/node/files.js';
import { packageFolder } from '../src/node/paths.js';
import { fitCurve } from './calibrate/curve.js';
import { measureRisk, samplePositions } from './calibrate/positions.js';
import { solve } from './small-network/exact.js';
import { AFTER_1024, fitWeights, tabulate } from './small-network/fit.js';

const TABLE_GAMES = 30_000;
const WEIGHT_GAMES = 20_000;
const RISK_POSITIONS = 20_000;
const HINT_DEPTH = 3;

/** Each stage's curve is fitted to the positions of the nearest stages, at least this many. */
const POSITIONS_PER_CURVE = 400;

/** It holds up the end of every curve, even at a stage where no play-out was lost. */
const NO_POINTS_LEFT = { terms: pointsTerms(0), risk: 1 };

const { file } = new Command('small-network')
  .option('--file <file>', 'the weights', join(packageFolder(), 'assets', SHIPPED_WEIGHTS[3]!))
  .parse()
  .opts<{ file: string }>();

console.log('Solving 3×3');
const teacher = { ...solve(), random: quickRandom(1024) };

function fitCurves(small: SmallNetwork): Curve[] {
  const advisor = createAdvisor({ small });
  const { search } = createSmallEvaluator(small);
  const positions = [
    ...samplePositions(advisor, new Uint16Array(9), RISK_POSITIONS, teacher.random),
    ...samplePositions(advisor, AFTER_1024, RISK_POSITIONS / 5, teacher.random),
  ];
  const samples = positions.map((position) => ({
    stage: stageOf(position.ranks),
    terms: pointsTerms(search(position.ranks, HINT_DEPTH, NEVER_STOP)[position.way]!),
    risk: measureRisk(advisor, position, 1, teacher.random),
  }));
  const last = samples.reduce((latest, { stage }) => Math.max(latest, stage), 0);
  return Array.from({ length: last + 1 }, (_, stage) => {
    for (let reach = 0; ; reach++) {
      const near = samples.filter((sample) => Math.abs(sample.stage - stage) <= reach);
      if (near.length >= POSITIONS_PER_CURVE) return fitCurve([...near, NO_POINTS_LEFT]);
    }
  });
}

const exact = tabulate(teacher, TABLE_GAMES);
console.log(`Kept ${exact.indices.length} exact values; fitting the weights`);
const uncalibrated = {
  exact,
  ceilings: teacher.ceilings,
  weights: fitWeights(teacher, WEIGHT_GAMES),
  curves: [],
};
console.log('Fitting the risks');
const bytes = writeSmallWeights({ ...uncalibrated, curves: fitCurves(uncalibrated) });
await writeFileSafely(file, bytes);
console.log(`Wrote ${file}, ${bytes.length} bytes`);
