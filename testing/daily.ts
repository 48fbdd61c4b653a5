// Legal moves for a day's game of 2048.
import { createAdvisor } from '../src/games/2048/engine/advisor.js';
import { playGame } from '../src/games/2048/engine/autoplay.js';
import { DAILY_MOVES, dailySeed } from '../src/play/daily/game.js';

export function dailyMoves(day: string, maxMoves = DAILY_MOVES, depth = 1): string {
  const plan = { size: 4, seed: dailySeed(day), budget: { depth }, maxMoves };
  return playGame(createAdvisor(), plan).record.moves;
}
