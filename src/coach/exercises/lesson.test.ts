// Every step can be played through. The courses teach only moves that the engines agree with.
import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.js';
import { createAdvisor } from '../../games/2048/engine/advisor.js';
import { analyse } from '../../games/mancala/engine/analysis.js';
import { Solver, TABLE_SIZES, SolverTables } from '../../games/mancala/engine/solver.js';
import { finish } from '../../games/mancala/engine/work.js';
import { frameAt } from '../../core/timeline.js';
import { playedMoves } from '../../games/2048/rules/played-moves.js';
import { replay2048 } from '../../games/2048/rules/record.js';
import { replayMancala } from '../../games/mancala/rules/record.js';
import { DEFAULT_RULES } from '../../games/mancala/rules/rules.js';
import { networksOrNote } from '../../games/2048/node/files.js';
import {
  bonusesIn,
  keptIn,
  pitsOf,
  stolenIn,
  threatIn,
  turnsOf,
} from '../../games/mancala/judge/turns.js';
import { lesson2048, COURSE_2048 } from '../../games/2048/exercises/lessons.js';
import { beginAttempt, followScript, marksOf, tryMove, type Attempt } from './exercise.js';
import { stepExercise } from './lesson.js';
import { mancalaLesson, MANCALA_COURSE } from '../../games/mancala/exercises/lessons.js';

test('every move of the Mancala course is a best one, and the learner’s first is the only one', () => {
  const solver = new Solver(DEFAULT_RULES, new SolverTables(TABLE_SIZES.small));
  for (const { title, record } of MANCALA_COURSE) {
    const timeline = unwrap(replayMancala(record));
    for (const [index, pit] of pitsOf(record.moves).entries()) {
      const { value, pits } = finish(analyse(solver, { position: frameAt(timeline, index).state }));
      const best = Object.keys(pits)
        .map(Number)
        .filter((each) => pits[each] === value);
      expect(
        index === 0 ? best : best.filter((each) => each === pit),
        `${title}, move ${index + 1}: ${JSON.stringify(pits)}`,
      ).toEqual([pit]);
    }
  }
});

test('the Mancala lines do what is said of them', () => {
  const [chain, setUp, round, threat, hoard, starve] = MANCALA_COURSE.map(({ record }) =>
    turnsOf(unwrap(replayMancala(record)).start, pitsOf(record.moves)),
  );
  expect([bonusesIn(chain![0]!.events), chain![0]!.after.turn]).toEqual([5, 'south']);
  expect([setUp, round].map((turns) => stolenIn(turns![0]!.events))).toEqual([8, 8]);
  expect([threatIn(threat![0]!.before), threatIn({ ...threat![0]!.after, turn: 'south' })]).toEqual(
    [8, 0],
  );
  expect([hoard, starve].map((turns) => keptIn(turns!) >= 8)).toEqual([true, true]);
});

test('no move of the 2048 course is an error, and each line ends with its largest tile in the corner', async () => {
  const advisor = createAdvisor(await networksOrNote(4));
  const corners = COURSE_2048.map(({ title, record }) => {
    const timeline = unwrap(replay2048(record));
    for (const { grid, direction } of playedMoves(timeline)) {
      const { best, risk } = advisor.advise(grid, { depth: 3 });
      expect(risk![direction]! - risk![best!]!, `${title}: ${direction}`).toBeLessThan(0.01);
    }
    return timeline.state.grid[3]!.join(' ');
  });
  expect(corners).toEqual([
    '64 32 16 0',
    '64 32 16 8',
    '256 0 0 0',
    '512 256 128 128',
    '256 128 2 32',
    '256 128 64 0',
  ]);
});

/** Every line that a step accepts, with the opponent's replies. */
function solutionsOf(attempt: Attempt): string[] {
  if (attempt.script !== '') return solutionsOf(followScript(attempt));
  if (attempt.phase === 'solved') return [attempt.frame.moves];
  const { game } = attempt.line;
  const everyMove = Array.from('123456LURD', (letter) => game.moveOf(letter)).filter(Boolean);
  return everyMove.flatMap((move) => {
    const tried = unwrap(tryMove(attempt, move));
    if (tried.phase !== 'wrong') return solutionsOf(tried);
    expect(tried.frame).toBe(attempt.frame);
    expect(unwrap(tryMove(tried, marksOf(tried).task)).phase).not.toBe('wrong');
    return [];
  });
}

test('a course takes every way to do a task, and points one out after any other move', () => {
  const solutions = [...MANCALA_COURSE, ...COURSE_2048].map((step) => {
    const attempt = beginAttempt(stepExercise(step, 'course'));
    expect(marksOf(attempt)).toEqual({});
    return solutionsOf(attempt).join(' ');
  });
  expect(solutions).toMatchInlineSnapshot(`
    [
      "65646",
      "65",
      "6",
      "5",
      "3546",
      "46",
      "L",
      "DR",
      "ULLL ULLR ULRL ULRR URLL URLR URRL URRR DLLL DLLR DLRL DLRR DRLL DRLR DRRL DRRR",
      "LLRD LRRD RLRD RRRD",
      "UD",
      "UL",
    ]
  `);
});

test('a lesson points out its one move, by any rules', () => {
  const avalanche = { ...DEFAULT_RULES, mode: 'avalanche' } as const;
  for (const step of [
    ...mancalaLesson(DEFAULT_RULES),
    ...mancalaLesson(avalanche),
    ...lesson2048(''),
  ]) {
    const attempt = beginAttempt(stepExercise(step, 'lesson'));
    expect(solutionsOf(attempt)).toEqual([step.record.moves]);
    expect(unwrap(tryMove(attempt, marksOf(attempt).task)).comment.text).toBe(step.feedback);
  }
});

test('the 2048 lesson lets the learner make the further tilt that it speaks of', () => {
  const step = lesson2048('')[2]!;
  const solved = unwrap(tryMove(beginAttempt(stepExercise(step, 'lesson')), 'left'));
  expect(unwrap(tryMove(solved, 'left')).frame.events).toContainEqual(
    expect.objectContaining({ type: 'merged', value: 16 }),
  );
});
