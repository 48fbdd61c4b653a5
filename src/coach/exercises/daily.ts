// A game's puzzle of a day. They grow harder from Monday to Sunday.
import { dayNumber, weekdayOf, type Day } from '../../play/daily/day.js';
import { digest } from '../../scores/digest.js';
import type { Difficulty } from './progress.js';

interface Sorting<Puzzle> {
  readonly idOf: (puzzle: Puzzle) => string;
  readonly kindOf: (puzzle: Puzzle) => { difficulty: Difficulty };
}

const WEEK: readonly Difficulty[] = ['easy', 'easy', 'easy', 'medium', 'medium', 'medium', 'hard'];

/** No puzzle repeats until all those of its difficulty have been used. */
export function dailyPuzzle<Puzzle>(
  puzzles: readonly Puzzle[],
  day: Day,
  { idOf, kindOf }: Sorting<Puzzle>,
): Puzzle {
  const weekday = weekdayOf(day);
  const difficulty = WEEK[weekday]!;
  const shuffled = puzzles
    .filter((puzzle) => kindOf(puzzle).difficulty === difficulty)
    .map((puzzle) => ({ puzzle, key: digest(idOf(puzzle)) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  const week = Math.floor((dayNumber(day) - weekday) / WEEK.length);
  const aWeek = WEEK.filter((each) => each === difficulty).length;
  const turn = week * aWeek + weekday - WEEK.indexOf(difficulty);
  return shuffled[turn % shuffled.length]!.puzzle;
}
