// The day's game of 2048: the same tiles for everyone, and a fixed number of moves.
import { fail, type Result } from '../../core/result.js';
import type { Timeline2048 } from '../../games/2048/rules/game.js';
import { isGameOver, STANDARD_SIZE } from '../../games/2048/rules/grid.js';
import { record2048, replay2048, type Record2048 } from '../../games/2048/rules/record.js';
import type { Day } from './day.js';

/** Just enough for a 512 tile, with few to spare. Stored tries depend on it, and on the seed. */
export const DAILY_MOVES = 250;

export function dailySeed(day: Day): string {
  return `daily-${day}`;
}

export function dailyRecord(day: Day, moves = ''): Record2048 {
  return record2048(STANDARD_SIZE, dailySeed(day), moves);
}

export function replayDaily(day: Day, moves: string): Result<Timeline2048> {
  return moves.length > DAILY_MOVES
    ? fail('too-large', `The daily game has at most ${DAILY_MOVES} moves.`)
    : replay2048(dailyRecord(day, moves));
}

export function isDailyOver({ moves, state }: Timeline2048): boolean {
  return moves.length >= DAILY_MOVES || isGameOver(state.grid);
}
