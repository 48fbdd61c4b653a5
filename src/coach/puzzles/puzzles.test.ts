// The shipped puzzles, the attempts at them, their sentences and the progress through them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../core/result.js';
import { isOver, legalPits, pitHole } from '../../games/mancala/position.js';
import { beginAttempt, followScript, showAnswer, tryAgain, tryHole } from './attempt.js';
import type { Attempt } from './attempt.js';
import { clueFor, explainMistake, explainSolution } from './explain.js';
import { fits, mergeOutcomes, nextPuzzle, withSetback, withSuccess } from './progress.js';
import { DIFFICULTIES, idOf, parsePuzzles, PUZZLES_FILE, THEMES } from './puzzle.js';

const puzzles = unwrap(parsePuzzles(readFileSync(`assets/${PUZZLES_FILE}`, 'utf8')));
const byId = (id: string) => puzzles.find((puzzle) => idOf(puzzle) === id)!;
const sow = (attempt: Attempt, pit: number) => unwrap(tryHole(attempt, pitHole('south', pit)));
const finish = (attempt: Attempt): Attempt =>
  attempt.script === '' ? attempt : finish(followScript(attempt));

describe('the puzzles file', () => {
  test('has 300 or more different puzzles, with plenty of every kind', () => {
    expect(new Set(puzzles.map(idOf)).size).toBe(puzzles.length);
    for (const theme of THEMES) {
      for (const difficulty of DIFFICULTIES) {
        const shelf = puzzles.filter((puzzle) => fits(puzzle, { theme, difficulty }));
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
      let attempt = beginAttempt(puzzle);
      for (const right of Array.from(puzzle.solution, Number)) {
        for (const pit of legalPits(attempt.timeline.state).filter((each) => each !== right)) {
          const refuted = finish(sow(attempt, pit));
          const { state } = refuted.timeline;
          expect(refuted.phase).toBe('wrong');
          expect(isOver(state) || state.turn === 'south').toBe(true);
          expect(explainMistake(puzzle, refuted.played)).toMatch(
            /^[A-Z].*\. At best you (draw|lose by [1-9]\d*)\.$/,
          );
          expect(tryAgain(refuted).timeline.state).toEqual(attempt.timeline.state);
        }
        attempt = sow(attempt, right);
      }
      expect(attempt.phase).toBe('solved');
      expect(finish(showAnswer(attempt)).timeline.state).toEqual(attempt.timeline.state);
    }
  });

  test('refuses an empty pit, the opponent’s pit, and any move once it is over', () => {
    const attempt = beginAttempt(byId('012003g022230h'));
    expect(tryHole(attempt, 0)).toMatchObject({ error: { code: 'empty-pit' } });
    expect(tryHole(attempt, 8)).toMatchObject({ error: { code: 'opponent-pit' } });
    expect(tryHole(sow(attempt, 3), 1)).toMatchObject({ error: { code: 'closed' } });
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
    ['552312b3430009', '2', 'That misses a steal. After your pits 5 and 6, your opponent'],
  ])('say why in %s pit %s fails', (id, moves, words) => {
    expect(explainMistake(byId(id), moves)).toContain(words);
  });

  test('keep the pit out of every clue', () => {
    expect(puzzles.map(clueFor).filter((clue) => /pit|undefined/.test(clue))).toEqual([]);
  });
});

describe('progress', () => {
  const [a, b, c] = ['a', 'b', 'c'];

  test('tells a first try from a later one, and never goes back', () => {
    const clean = withSuccess({}, a);
    expect(Object.values(clean)).toEqual(['clean']);
    expect(withSetback(clean, a)).toEqual(clean);
    expect(Object.values(withSuccess(withSetback({}, a), a))).toEqual(['solved']);
  });

  test('keeps the better outcome in a merge', () => {
    expect(
      mergeOutcomes(
        { a: 'clean', b: 'tried', c: 'solved' },
        { a: 'tried', b: 'solved', d: 'tried' },
      ),
    ).toEqual({ a: 'clean', b: 'solved', c: 'solved', d: 'tried' });
  });

  test('goes on to a new puzzle, then to an unsolved one, then round', () => {
    const tried = withSetback(withSuccess({}, a), b);
    expect(nextPuzzle([a, b, c], String, tried, a)).toBe(c);
    expect(nextPuzzle([a, b, c], String, withSuccess(tried, c), c)).toBe(b);
    expect(nextPuzzle([a, b, c], String, [a, b, c].reduce(withSuccess, {}), c)).toBe(a);
  });
});
