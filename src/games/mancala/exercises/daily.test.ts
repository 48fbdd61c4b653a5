// Which puzzle a day has.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result.js';
import { addDays } from '../../../play/daily/day.js';
import { dailyPuzzle } from '../../../coach/exercises/daily.js';
import { difficultyOf, idOf, kindOfPuzzle, parsePuzzles, PUZZLES_FILE } from './puzzle-file.js';

const puzzles = unwrap(parsePuzzles(readFileSync(`assets/${PUZZLES_FILE}`, 'utf8')));
const sorting = { idOf, kindOf: kindOfPuzzle };

test('a week grows harder, and no puzzle comes twice in a year', () => {
  const year = Array.from({ length: 365 }, (_, count) =>
    dailyPuzzle(puzzles, addDays('2027-01-04', count), sorting),
  );
  expect(year.slice(0, 7).map(difficultyOf).join(' ')).toBe(
    'easy easy easy medium medium medium hard',
  );
  expect(new Set(year).size).toBe(365);
});

test('a day keeps its puzzle from one version to the next', () => {
  expect(dailyPuzzle(puzzles, '2027-01-31', sorting).position).toMatchInlineSnapshot(
    `"1 0 2 1 0 0 16 / 1 4 2 0 2 1 18 s"`,
  );
});
