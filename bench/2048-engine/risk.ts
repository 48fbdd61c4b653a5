// The risk that a hint states beside the risk that play-outs find, in each tenth of its range.
import { createAdvisor } from '../../src/engines/2048/advisor.js';
import { TILT_ORDER } from '../../src/engines/2048/packed-board.js';
import { quickRandom } from '../../src/engines/2048/quick-random.js';
import { gridOfRanks } from '../../src/engines/2048/rank-board.js';
import { networksOrNote } from '../../src/node/engine-2048/files.js';
import { measureRisk, samplePositions } from '../../tools/calibrate/positions.js';

const POSITIONS = 2000;
const PLAY_OUTS = 20;
const HINT = { depth: 3 };

/** Its positions are not those that the curves were fitted to. */
export async function measureCalibration(size: number): Promise<void> {
  const advisor = createAdvisor(await networksOrNote(size));
  const random = quickRandom(1);
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, stated: 0, found: 0 }));
  for (const position of samplePositions(
    advisor,
    new Uint16Array(size * size),
    POSITIONS,
    random,
  )) {
    const { risk } = advisor.advise(gridOfRanks(position.ranks), HINT);
    const stated = risk![TILT_ORDER[position.way]!]!;
    const tenth = tenths[Math.min(9, Math.floor(10 * stated))]!;
    tenth.count++;
    tenth.stated += stated;
    tenth.found += measureRisk(advisor, position, PLAY_OUTS, random);
  }
  console.log(`${size}×${size}: ${POSITIONS} positions, ${PLAY_OUTS} play-outs each`);
  for (const { count, stated, found } of tenths.filter((tenth) => tenth.count > 0)) {
    const percent = (sum: number): string => `${((100 * sum) / count).toFixed(1)}%`;
    console.log(`  stated ${percent(stated)}, found ${percent(found)}, in ${count} positions`);
  }
}
