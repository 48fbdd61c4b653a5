// The daily challenges in words: how each stands, and a result to share.
import { GAME_TITLES } from '../../core/game.js';
import * as say from '../../messages/compiled/daily.js';
import { formatNumberAs } from '../../messages/format.js';
import { formatDay, type Day } from './day.js';
import { DAILY_MOVES } from './game.js';
import { puzzlesTried, type DayLog, type PuzzleTry } from './log.js';

export const DAILY_TERMS = say.terms({ moves: DAILY_MOVES });

const SQUARES = 10;

export function describeGame(game: DayLog['game']): string {
  if (!game) return say.oneTry({ moves: DAILY_MOVES });
  return game.isOver
    ? say.points({ score: game.score })
    : say.movesToGo({ moves: DAILY_MOVES - game.moves.length });
}

export function describePuzzle(puzzle: PuzzleTry | undefined): string {
  if (!puzzle) return say.findMove;
  return puzzle.isSolved ? say.solvedFirst : say.missedFirst;
}

/** For a game that is not today's. */
export function describeDayOfGame(day: Day): string {
  return say.gameOfDay({ day: formatDay(day) });
}

export function describeStreak(days: number): string {
  return say.streakOfDays({ days });
}

export function compareWithEngine(score: number, engine: number): string {
  if (score === engine) return say.level({ engine });
  return (score > engine ? say.ahead : say.behind)({ by: Math.abs(score - engine), engine });
}

/** It gives no move away. `streak` is 0 where it should go unmentioned. */
export function shareText(log: DayLog, engine: number, streak: number): string {
  const { day, game } = log;
  const lines = [say.shareHeading({ day: formatDay(day) })];
  if (game?.isOver) {
    const percent = Math.floor((100 * game.score) / engine);
    const filled = Math.min(SQUARES, Math.floor((SQUARES * percent) / 100));
    const squares = '■'.repeat(filled).padEnd(SQUARES, '□');
    const share = formatNumberAs(percent / 100, { style: 'percent' });
    lines.push(say.shareScore({ score: game.score }), say.shareOfEngine({ squares, share }));
  }
  for (const { game: name, isSolved } of puzzlesTried(log))
    lines.push((isSolved ? say.shareSolved : say.shareMissed)({ game: GAME_TITLES[name] }));
  if (streak > 1) lines.push(describeStreak(streak));
  return lines.join('\n');
}

export const DAILY_TOPICS = [
  { title: say.engineTopic, text: say.engineHelp },
  { title: say.streak, text: say.streakHelp },
];
