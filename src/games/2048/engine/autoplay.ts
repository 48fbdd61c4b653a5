// The engine playing whole games.
import { seededRandom } from '../../../core/random.js';
import { GAME_2048, openingState } from '../rules/game.js';
import { record2048, type Record2048 } from '../rules/record.js';
import { drawSpawn } from '../rules/spawn.js';
import type { Advisor } from './advisor.js';
import { TILT_ORDER } from './packed-board.js';
import { emptyIndices, maxRank, ranksOf, tiltRanks } from './rank-board.js';
import { Pace } from './search/deepening.js';
import type { Budget } from './service.js';

export interface GamePlan {
  readonly size: number;
  readonly seed: string;
  /** A time is the mean for a move. */
  readonly budget: Budget;
  /** Large boards hardly ever fill up, so a game also ends here. */
  readonly maxMoves: number;
}

export interface PlayedGame {
  readonly score: number;
  readonly maxTile: number;
  /** False if it was stopped at the limit of moves. */
  readonly over: boolean;
  readonly record: Record2048;
}

const LETTERS = TILT_ORDER.map((direction) => GAME_2048.letterOf(direction));
const MOVES_PER_REPORT = 2000;

/** Plays a game that the rules replay exactly. `onMoves` hears now and then how many more were made. */
export function playGame(
  advisor: Advisor,
  plan: GamePlan,
  onMoves?: (count: number) => void,
): PlayedGame {
  const opening = openingState(plan.size, seededRandom(plan.seed));
  let { random } = opening;
  let ranks = ranksOf(opening.grid);
  let tilted = ranksOf(opening.grid);
  let score = 0;
  const letters: string[] = [];
  const budget = 'depth' in plan.budget ? plan.budget : new Pace(plan.budget.timeMs);
  let way = advisor.choose(ranks, budget);
  for (; way >= 0 && letters.length < plan.maxMoves; way = advisor.choose(ranks, budget)) {
    score += tiltRanks(ranks, way, tilted);
    [ranks, tilted] = [tilted, ranks];
    const spawn = drawSpawn(emptyIndices(ranks), random);
    ranks[spawn.at] = spawn.value === 2 ? 1 : 2;
    random = spawn.random;
    if (letters.push(LETTERS[way]!) % MOVES_PER_REPORT === 0) onMoves?.(MOVES_PER_REPORT);
  }
  onMoves?.(letters.length % MOVES_PER_REPORT);
  const record = record2048(plan.size, plan.seed, letters.join(''));
  return { score, maxTile: 2 ** maxRank(ranks), over: way < 0, record };
}

/** The seed of a series' game `index`, from 0. The first game has the series' own seed. */
export function seedOfGame(seed: string, index: number): string {
  // Text is hashed, which keeps the games apart; Java's generator starts alike on neighbouring numbers.
  return index === 0 ? seed : `${seed}/${index + 1}`;
}
