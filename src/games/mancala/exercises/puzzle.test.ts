// The shipped puzzles, the attempts at them, and their sentences.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../core/result.js';
import { isOver, legalPits, type Position } from '../rules/position.js';
import { clueFor, explainMistake, explainSolution, puzzleExercise } from './puzzle.js';
import {
  beginAttempt,
  followScript,
  showAnswer,
  tryAgain,
  tryMove,
  type Attempt,
} from '../../../coach/exercises/exercise.js';
import { fits, DIFFICULTIES } from '../../../coach/exercises/progress.js';
import { idOf, parsePuzzles, PUZZLES_FILE, THEMES, kindOfPuzzle } from './puzzle-file.js';

type Try = Attempt<Position, number>;

const puzzles = unwrap(parsePuzzles(readFileSync(`assets/${PUZZLES_FILE}`, 'utf8')));
const byId = (id: string) => puzzles.find((puzzle) => idOf(puzzle) === id)!;
const sow = (attempt: Try, pit: number) => unwrap(tryMove(attempt, pit));
const finish = (attempt: Try): Try =>
  attempt.script === '' ? attempt : finish(followScript(attempt));

describe('the puzzles file', () => {
  test('has 300 or more different puzzles, with plenty of every kind', () => {
    expect(new Set(puzzles.map(idOf)).size).toBe(puzzles.length);
    for (const theme of THEMES) {
      for (const difficulty of DIFFICULTIES) {
        const shelf = puzzles.filter((puzzle) => fits(kindOfPuzzle(puzzle), { theme, difficulty }));
        expect(shelf.length, `${theme}, ${difficulty}`).toBeGreaterThanOrEqual(25);
      }
    }
  });

  test('gives no pit away as the usual answer', () => {
    for (const pit of '123456') {
      const answered = puzzles.filter(({ solution }) => solution.startsWith(pit));
      expect(answered.length / puzzles.length).toBeLessThan(0.25);
    }
  });

  test.each([
    ['{"format":1,"puzzles":[{', /not complete JSON/],
    ['{"format":2}', /format 2, from a newer tiltsow/],
    ['{"format":1,"puzzles":[{"position":"4 4"}]}', /"puzzles.0.position" is wrong/],
  ])('%s is refused', (text, message) => {
    expect(() => unwrap(parsePuzzles(text))).toThrow(message);
  });
});

describe('an attempt', () => {
  test('refutes every wrong move of every puzzle, and accepts its solution', () => {
    for (const puzzle of puzzles) {
      let attempt = beginAttempt(puzzleExercise(puzzle)) as Try;
      for (const right of Array.from(puzzle.solution, Number)) {
        for (const pit of legalPits(attempt.frame.state).filter((each) => each !== right)) {
          const refuted = finish(sow(attempt, pit));
          const { state } = refuted.frame;
          expect(refuted.phase).toBe('wrong');
          expect(isOver(state) || state.turn === 'south').toBe(true);
          expect(refuted.comment.text).toMatch(/^[A-Z].*\. At best you (draw|lose by [1-9]\d*)\.$/);
          expect(tryAgain(refuted).frame.state).toEqual(attempt.frame.state);
        }
        attempt = sow(attempt, right);
      }
      expect(attempt.phase).toBe('solved');
      expect(finish(showAnswer(attempt)).frame.state).toEqual(attempt.frame.state);
    }
  });

  test('refuses an empty pit, and any move once it is over', () => {
    const attempt: Try = beginAttempt(puzzleExercise(byId('012003g022230h')));
    expect(tryMove(attempt, 1)).toMatchObject({ error: { code: 'empty-pit' } });
    const solved = sow(attempt, 3);
    expect(sow(solved, 2)).toBe(solved);
  });
});

describe('sentences', () => {
  test.each([
    ['012003g022230h', 'With pit 3 you steal 3. You win by 8.'],
    ['552312b3430009', 'With pits 4, 5 and 3 you earn 2 bonus turns and steal 5. You win by 2.'],
    ['640132c133001c', 'With pits 1 and 6 you stop a steal of 7. You win by 2.'],
    [
      '201005g030000l',
      'With pit 3 you feed your opponent nothing. They run out, and you keep the last 6 stones. You win by 4.',
    ],
  ])('explain the solution of %s', (id, sentence) => {
    expect(explainSolution(byId(id))).toBe(sentence);
  });

  test.each([
    ['640132c133001c', '2', 'Your opponent answers with pits 6 and 3, stealing 7.'],
    ['201005g030000l', '6', 'That feeds your opponent 4 stones.'],
    ['000313j000011k', '4', 'Your turn, with pits 4'],
    ['552312b3430009', '1', 'Your turn ends too soon.'],
    ['552312b3430009', '2', 'That misses a steal. You go on with pits 5 and 6. Your opponent'],
  ])('say why in %s pit %s fails', (id, moves, words) => {
    expect(explainMistake(byId(id), moves)).toContain(words);
  });

  test('keep the pit out of every clue', () => {
    expect(puzzles.map(clueFor).filter((clue) => /pit|undefined/.test(clue))).toEqual([]);
  });
});
