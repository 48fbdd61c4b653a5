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
import { beginAttempt, followScript, marksOf, tryMove } from './exercise.js';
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

const NAMES = { south: 'Ada', north: 'Bo' };

test.each([
  ['course', MANCALA_COURSE],
  ['course', COURSE_2048],
  ['lesson', mancalaLesson(DEFAULT_RULES, NAMES)],
  ['lesson', mancalaLesson({ ...DEFAULT_RULES, mode: 'avalanche' }, NAMES)],
  ['lesson', lesson2048({ tilt: 'W A S D', hint: 'H' })],
] as const)(
  'a %s refuses every other move, points out its own, and replies (%#)',
  (kind, steps) => {
    for (const step of steps) {
      let attempt = beginAttempt(stepExercise(step, kind));
      const { game } = attempt.line;
      const everyMove = Array.from('123456LURD', (letter) => game.moveOf(letter)).filter(Boolean);
      while (attempt.phase === 'open') {
        const right = game.moveOf(step.record.moves.charAt(attempt.line.moves.length));
        expect(marksOf(attempt).task).toBe(kind === 'lesson' ? right : undefined);
        for (const move of everyMove.filter((each) => each !== right)) {
          const refused = unwrap(tryMove(attempt, move));
          expect(refused.frame).toBe(attempt.frame);
          expect([refused.phase, marksOf(refused).task]).toEqual(['wrong', right]);
        }
        attempt = unwrap(tryMove(attempt, right));
        while (attempt.script !== '') attempt = followScript(attempt);
      }
      expect([attempt.frame.moves, attempt.comment.text]).toEqual([
        step.record.moves,
        step.feedback,
      ]);
    }
  },
);

test('the 2048 lesson lets the learner make the further tilt that it speaks of', () => {
  const step = lesson2048({ tilt: '', hint: '' })[2]!;
  const solved = unwrap(tryMove(beginAttempt(stepExercise(step, 'lesson')), 'left'));
  expect(unwrap(tryMove(solved, 'left')).frame.events).toContainEqual(
    expect.objectContaining({ type: 'merged', value: 16 }),
  );
});
