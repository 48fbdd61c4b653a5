// The daily challenges in words: how each stands, and a result to share.
import { counted } from '../../core/text.js';
import { formatNumber } from '../../messages/format.js';
import { formatDay, type Day } from './day.js';
import { DAILY_MOVES } from './game.js';
import type { DayLog } from './log.js';

export const DAILY_TERMS = `Score all you can in ${DAILY_MOVES} moves, with no undo or hints. Everyone gets the same tiles, and your first try counts.`;

const SQUARES = 10;

export function describeGame(game: DayLog['game']): string {
  if (!game) return `${DAILY_MOVES} moves, one try`;
  return game.isOver
    ? counted(game.score, 'point')
    : `${counted(DAILY_MOVES - game.moves.length, 'move')} left`;
}

export function describePuzzle(puzzle: DayLog['puzzle']): string {
  if (!puzzle) return 'Find the winning move';
  return puzzle.isSolved ? 'Solved at the first try' : 'Missed at the first try';
}

/** For a game that is not today's. */
export function describeDayOfGame(day: Day): string {
  return `This is the game of ${formatDay(day)}.`;
}

export function describeStreak(days: number): string {
  return `${formatNumber(days)}-day streak`;
}

export function compareWithEngine(score: number, engine: number): string {
  if (score === engine) return `Level with the engine’s ${formatNumber(engine)}.`;
  const side = score > engine ? 'ahead of' : 'behind';
  return `${formatNumber(Math.abs(score - engine))} ${side} the engine’s ${formatNumber(engine)}.`;
}

/** It gives no move away. `streak` is 0 where it should go unmentioned. */
export function shareText({ day, game, puzzle }: DayLog, engine: number, streak: number): string {
  const lines = [`tiltsow daily, ${formatDay(day)}`];
  if (game?.isOver) {
    const percent = Math.floor((100 * game.score) / engine);
    const filled = Math.min(SQUARES, Math.floor((SQUARES * percent) / 100));
    lines.push(
      `2048: ${counted(game.score, 'point')}`,
      `${'■'.repeat(filled).padEnd(SQUARES, '□')} ${percent}% of the engine’s score`,
    );
  }
  if (puzzle) lines.push(`Mancala puzzle: ${puzzle.isSolved ? 'solved' : 'missed'}`);
  if (streak > 1) lines.push(describeStreak(streak));
  return lines.join('\n');
}

export const DAILY_TOPICS = [
  {
    title: 'The engine',
    text: 'It plays the same game, two moves ahead and by rule of thumb. Like you, it cannot see which tile comes next.',
  },
  {
    title: 'Streak',
    text: 'Finish a challenge on its day, however it goes, to keep your streak. A game that runs past midnight still counts.',
  },
];
