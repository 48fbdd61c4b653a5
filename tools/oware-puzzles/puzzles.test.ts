// The shipped Oware puzzles: each has one answer, and plays as an exercise.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dailyPuzzle } from '../../src/coach/exercises/daily.js';
import { beginAttempt, followScript, tryMove } from '../../src/coach/exercises/exercise.js';
import { unwrap } from '../../src/core/result.js';
import {
  idOf,
  parsePuzzles,
  positionOf,
  PUZZLES_FILE,
} from '../../src/games/oware/exercises/puzzle-file.js';
import { puzzleExercise } from '../../src/games/oware/exercises/puzzle.js';
import { legalPits } from '../../src/games/oware/rules/position.js';
import { countPuzzles } from '../../src/progress/statistics/puzzles.js';
import { difficultyOf } from './count.js';
import { RIGHT_CHANCE, WRONG_CHANCE } from './mine.js';

const puzzles = unwrap(parsePuzzles(readFileSync(`assets/${PUZZLES_FILE}`, 'utf8')));

test('there are at least 200, and the statistics count them as Oware’s', () => {
  const outcomes = Object.fromEntries(puzzles.map((puzzle) => [idOf(puzzle), 'clean'] as const));
  expect(countPuzzles(outcomes, 'oware').clean).toBe(puzzles.length);
  expect(puzzles.length).toBeGreaterThanOrEqual(200);
});

test('one pit solves each, and a count of seeds along every line agrees', () => {
  for (const puzzle of puzzles) {
    const [position, answer] = [positionOf(puzzle), Number(puzzle.right[1][0])];
    const first = beginAttempt(puzzleExercise(puzzle));
    const solving = legalPits(position).filter((pit) => {
      let attempt = unwrap(tryMove(first, pit));
      while (attempt.script !== '') attempt = followScript(attempt);
      return attempt.phase === 'solved';
    });
    expect(solving).toEqual([answer]);
    expect(difficultyOf(position, answer)).toBe(puzzle.difficulty);
    expect(puzzle.right[0] / 100).toBeGreaterThanOrEqual(RIGHT_CHANCE);
    for (const [chance] of puzzle.wrong) expect(chance / 100).toBeLessThanOrEqual(WRONG_CHANCE);
  }
});

test('a day keeps its puzzle from one version to the next', () => {
  const puzzle = dailyPuzzle(puzzles, '2027-01-31', { idOf, kindOf: (each) => each });
  expect(puzzle.position).toMatchInlineSnapshot(`"1 0 4 3 2 17 5 / 1 3 5 0 0 0 7 s"`);
});
