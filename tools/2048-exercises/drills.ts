// The positions of the 2048 drills, and how often the engine reaches their goals.
import type { Drill } from '../../src/games/2048/exercises/exercise-file.js';
import { unwrap } from '../../src/core/result.js';
import type { Advisor } from '../../src/games/2048/engine/advisor.js';
import { spawnOn } from '../../src/games/2048/engine/outlook/play-outs.js';
import { quickRandom } from '../../src/core/quick-random.js';
import { maxRank, ranksOf, tiltRanks } from '../../src/games/2048/engine/rank-board.js';
import { parseRows } from '../../src/games/2048/rules/notation.js';

type DrillSource = Omit<Drill, 'engineRate'>;

function drill(id: Drill['id'], goal: number, rows: string): DrillSource {
  return { id, goal, grid: unwrap(parseRows(rows.split('/'))) };
}

export const DRILLS: readonly DrillSource[] = [
  drill('chain', 512, '0 0 0 0 / 2 0 0 0 / 4 2 4 8 / 256 128 64 16'),
  drill('win', 2048, '2 0 0 0 / 4 2 0 0 / 4 8 16 32 / 1024 512 256 128'),
  drill('corner', 1024, '0 0 2 0 / 0 2 4 2 / 4 8 16 32 / 2 512 256 128'),
  drill('trapped', 2048, '0 0 0 2 / 2 4 0 0 / 128 32 8 4 / 1024 512 2 256'),
  drill('lifted', 2048, '0 2 0 0 / 4 8 16 4 / 1024 64 128 8 / 2 512 256 16'),
  drill('4096', 4096, '0 0 2 0 / 2 4 0 0 / 8 16 32 128 / 2048 1024 512 256'),
  drill('8192', 8192, '0 2 0 0 / 4 2 4 8 / 16 64 128 256 / 4096 2048 1024 512'),
  drill('16384', 16384, '0 0 2 0 / 32 8 4 2 / 64 128 256 512 / 8192 4096 2048 1024'),
  drill('rescue', 4096, '2 4 0 0 / 32 256 8 2 / 16 64 128 32 / 2048 16 1024 512'),
  drill('32768', 32768, '0 0 0 2 / 64 32 8 4 / 128 256 512 1024 / 16384 8192 4096 2048'),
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
