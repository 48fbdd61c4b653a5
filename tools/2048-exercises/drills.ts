// The positions of the 2048 drills, and how often the engine reaches their goals.
import type { Drill } from '../../src/games/2048/exercises/exercise-file.js';
import { unwrap } from '../../src/core/result.js';
import type { Advisor } from '../../src/games/2048/engine/advisor.js';
import { spawnOn } from '../../src/games/2048/engine/outlook/play-outs.js';
import { quickRandom } from '../../src/core/quick-random.js';
import { maxRank, ranksOf, tiltRanks } from '../../src/games/2048/engine/rank-board.js';
import { parseRows } from '../../src/games/2048/rules/notation.js';

type DrillSource = Omit<Drill, 'engineRate'>;

function drill(id: string, title: string, goal: number, rows: string, advice: string): DrillSource {
  return { id, title, advice, goal, grid: unwrap(parseRows(rows.split('/'))) };
}

export const DRILLS: readonly DrillSource[] = [
  drill(
    'chain',
    'Finish the chain',
    512,
    '0 0 0 0 / 2 0 0 0 / 4 2 4 8 / 256 128 64 16',
    'Build a 16 above the 16, then roll the row up.',
  ),
  drill(
    'win',
    'The winning tile',
    2048,
    '2 0 0 0 / 4 2 0 0 / 4 8 16 32 / 1024 512 256 128',
    'Keep the bottom row still, and feed it from the right.',
  ),
  drill(
    'corner',
    'Out of the corner',
    1024,
    '0 0 2 0 / 0 2 4 2 / 4 8 16 32 / 2 512 256 128',
    'A 2 has taken the corner. Build on around it.',
  ),
  drill(
    'trapped',
    'A tile in the way',
    2048,
    '0 0 0 2 / 2 4 0 0 / 128 32 8 4 / 1024 512 2 256',
    'Grow the 2 in the bottom row, or work round it.',
  ),
  drill(
    'lifted',
    'After a forced lift',
    2048,
    '0 2 0 0 / 4 8 16 4 / 1024 64 128 8 / 2 512 256 16',
    'The 1024 has left its row. Bring the chain back to it.',
  ),
  drill(
    '4096',
    'Beyond 2048',
    4096,
    '0 0 2 0 / 2 4 0 0 / 8 16 32 128 / 2048 1024 512 256',
    'The chain turns up at the right. Keep its second row in order.',
  ),
  drill(
    '8192',
    'Little room',
    8192,
    '0 2 0 0 / 4 2 4 8 / 16 64 128 256 / 4096 2048 1024 512',
    'Only half of the board is free. Merge before it fills.',
  ),
  drill(
    '16384',
    'The last squeeze',
    16384,
    '0 0 2 0 / 32 8 4 2 / 64 128 256 512 / 8192 4096 2048 1024',
    'Nine cells are taken. Build a second 32 in the other seven.',
  ),
  drill(
    'rescue',
    'Out of order',
    4096,
    '2 4 0 0 / 32 256 8 2 / 16 64 128 32 / 2048 16 1024 512',
    'A 16 splits the bottom row. Make room first, and only then bring the large tiles together.',
  ),
  drill(
    '32768',
    'The summit',
    32768,
    '0 0 0 2 / 64 32 8 4 / 128 256 512 1024 / 16384 8192 4096 2048',
    'Ten cells are taken. Build a second 32 in the other six.',
  ),
];

export function engineRateOn(
  { grid, goal }: DrillSource,
  advisor: Advisor,
  games: number,
  seed: number,
): number {
  const random = quickRandom(seed);
  let reached = 0;
  for (let game = 0; game < games; game++) {
    const ranks = ranksOf(grid);
    for (let way; (way = advisor.choose(ranks, { depth: 2 })) >= 0; spawnOn(ranks, random)) {
      tiltRanks(ranks.slice(), way, ranks);
      if (2 ** maxRank(ranks) < goal) continue;
      reached++;
      break;
    }
  }
  return reached / games;
}
