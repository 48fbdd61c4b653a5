// What the engine scores in a day's game.
import { createAdvisor } from '../../games/2048/engine/advisor.js';
import { playGame } from '../../games/2048/engine/autoplay.js';
import { STANDARD_SIZE } from '../../games/2048/rules/grid.js';
import type { Day } from './day.js';
import { DAILY_MOVES, dailySeed } from './game.js';

/** It plays without its network, so that the score needs no download and is the same everywhere. */
export function engineScoreOn(day: Day): number {
  return playGame(createAdvisor(), {
    size: STANDARD_SIZE,
    seed: dailySeed(day),
    budget: { depth: 2 },
    maxMoves: DAILY_MOVES,
  }).score;
}
