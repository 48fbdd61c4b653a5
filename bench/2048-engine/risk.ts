// The risk that a hint states beside the risk that play-outs find, in each tenth of its range.
import { createAdvisor, type Advisor } from '../../src/games/2048/engine/advisor.js';
import { TILT_ORDER } from '../../src/games/2048/engine/packed-board.js';
import { quickRandom } from '../../src/core/quick-random.js';
import { gridOfRanks } from '../../src/games/2048/engine/rank-board.js';
import { networksOrNote } from '../../src/games/2048/node/files.js';
import {
  measureRisk,
  samplePositions,
  type BoardSource,
  type Position,
  type Random,
} from '../../tools/calibrate/positions.js';
import { kindsOfBoard } from '../../tools/calibrate/kinds-of-board.js';

/** With these, what is found in a full tenth is good to about 4 points, 19 times in 20. */
const POSITIONS_A_TENTH = 200;
const PLAY_OUTS_A_TENTH = 800;
/** Where a kind of board seldom has some risk, that tenth is left short after this many boards. */
const MOST_DRAWN = 20_000;
/** Beginners' boards are quick to draw, and nearly all are either safe or lost. */
const MOST_DRAWN_OF_BEGINNERS = 300_000;
const DRAWN_AT_ONCE = 200;
const HINT = { depth: 3 };
/** How many points a tenth may be off. */
const TOLERANCE = 10;
/** No fit uses this seed, so these boards are held out from all of them. */
const SEED = 2;

interface StatedPosition extends Position {
  readonly stated: number;
}

function drawTenths(
  advisor: Advisor,
  source: BoardSource,
  most: number,
  random: Random,
): StatedPosition[][] {
  const tenths = Array.from({ length: 10 }, (): StatedPosition[] => []);
  const isShort = (tenth: StatedPosition[]): boolean => tenth.length < POSITIONS_A_TENTH;
  for (let drawn = 0; drawn < most && tenths.some(isShort); drawn += DRAWN_AT_ONCE) {
    for (const position of samplePositions(advisor, source, DRAWN_AT_ONCE, random)) {
      const { risk } = advisor.advise(gridOfRanks(position.ranks), HINT);
      if (!risk) continue;
      const stated = risk[TILT_ORDER[position.way]!]!;
      const tenth = tenths[Math.min(9, Math.floor(10 * stated))]!;
      if (isShort(tenth)) tenth.push({ ...position, stated });
    }
  }
  return tenths.filter((tenth) => tenth.length > 0);
}

const meanPercent = (shares: readonly number[]): number =>
  (100 * shares.reduce((sum, share) => sum + share)) / shares.length;

/** Fails the run if a tenth of any kind of board is off by more than `TOLERANCE`. */
export async function measureCalibration(size: 3 | 4): Promise<void> {
  const advisor = createAdvisor(await networksOrNote(size));
  const random = quickRandom(SEED);
  console.log(`${size}×${size}: % stated/found (positions) in each tenth`);
  for (const [name, source] of Object.entries(kindsOfBoard(advisor, size, random))) {
    const most = name === 'beginners' ? MOST_DRAWN_OF_BEGINNERS : MOST_DRAWN;
    const tenths = drawTenths(advisor, source, most, random).map((tenth) => {
      const playOuts = Math.ceil(PLAY_OUTS_A_TENTH / tenth.length);
      return {
        count: tenth.length,
        stated: meanPercent(tenth.map(({ stated }) => stated)),
        found: meanPercent(tenth.map((each) => measureRisk(advisor, each, playOuts, random))),
      };
    });
    const gap = Math.max(...tenths.map(({ stated, found }) => Math.abs(stated - found)));
    const cells = tenths.map(
      ({ count, stated, found }) => `${stated.toFixed(0)}/${found.toFixed(0)} (${count})`,
    );
    console.log(`  ${name}: widest gap ${gap.toFixed(1)}${gap > TOLERANCE ? ', too wide' : ''}`);
    console.log(`    ${cells.join('  ')}`);
    if (gap > TOLERANCE) process.exitCode = 1;
  }
}
