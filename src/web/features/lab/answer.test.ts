import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result.js';
import { BOARD_METHODS, type BoardMethod } from '../../../lab/lab.js';
import { parseGrid } from '../../../games/2048/rules/notation.js';
import { PRESETS } from '../../../lab/presets.js';
import { checkAnswer, explainSlip } from './answer.js';
import { runTrial } from './trial.js';

const lines = (rows: string) => rows.replaceAll(' / ', '\n');
const gridOf = (rows: string) => unwrap(parseGrid(lines(rows)));
const trialOf = (method: BoardMethod, before = gridOf('2 2 4 / 0 8 0 / 0 8 0')) =>
  runTrial({ before, method, direction: 'right', seed: '2022' });

test('on every preset, every method ends on its result and accepts its own printout', () => {
  for (const { grid } of PRESETS) {
    for (const method of BOARD_METHODS) {
      const { result, steps } = trialOf(method, grid);
      expect(steps.at(-1)?.grid).toEqual(result.grid);
      expect(unwrap(checkAnswer(result.printed, result)).differences).toEqual([]);
    }
  }
});

test('an open space that is not printed as ** differs', () => {
  const answer = checkAnswer(lines('2 2 4 / ** 8 - / ** 8 **'), trialOf('updateOpenSpaces').result);
  expect(unwrap(answer).differences).toEqual([
    { at: { row: 1, col: 2 }, expected: 'open (**)', found: 'empty' },
  ]);
});

test('of a board before and after, the last is checked, and a 6 differs', () => {
  const text = lines('Start: / 2 2 4 / - 8 - / - 8 - / Result: / 2 2 6 / 8 - - / 8 - -');
  expect(unwrap(checkAnswer(text, trialOf('swipeLeft').result))).toMatchObject({
    startsAt: 6,
    differences: [{ at: { row: 0, col: 2 }, expected: '4', found: '6' }],
  });
});

test('an answer of another size is refused with both sizes', () => {
  expect(checkAnswer('2 2\n0 0', trialOf('transpose').result)).toMatchObject({
    error: { message: 'Your answer is 2×2, but this board is 3×3.' },
  });
});

test.each([
  ['makeMove', '4 0 2 / 0 0 0 / 0 0 0', undefined],
  ['makeMove', '2 2 4 / 0 8 0 / 0 8 0', 'as it was before'],
  ['makeMove', '2 2 4 / 0 0 8 / 0 0 8', 'merged nothing'],
  ['makeMove', '8 0 0 / 8 0 0 / 4 4 0', 'not rotated back'],
  ['makeMove', '4 4 0 / 8 0 0 / 8 0 0', 'a move left'],
  ['transpose', '4 2 2 / 0 8 0 / 0 8 0', 'what flipRows gives'],
  ['swipeLeft', '4 4 0 / 8 0 0 / 8 0 0', 'a whole move'],
] as const)('%s answered with %s is explained as: %s', (method, rows, words) => {
  expect(explainSlip(trialOf(method), { grid: gridOf(rows) })).toEqual(
    words && expect.stringContaining(words),
  );
});

test.each([
  ['makeMove', '4 2 2 / 0 0 0 / 0 0 0', '4 - 4 / - - - / - - -', 'second swipeLeft'],
  ['mergeLeft', '2 0 2 / 0 0 0 / 0 0 0', '4 - - / - - - / - - -', 'across a gap'],
  ['mergeLeft', '2 2 4 / 0 0 0 / 0 0 0', '8 - - / - - - / - - -', 'merged again'],
  ['swipeLeft', '0 2 0 / 0 4 0 / 0 8 0', '2 - - / 4 - - / - 8 -', 'stops early'],
  ['transpose', '0 2 0 / 0 0 0 / 0 0 0', '- 2 - / - - - / - - -', 'each pair twice'],
  ['updateOpenSpaces', '2 4 0 / 2 4 8 / 2 4 8', '2 ** ** / 2 4 8 / 2 4 8', 'never cleared'],
  ['updateOpenSpaces', '2 4 0 / 2 4 8 / 2 4 8', '4 4 ** / 2 4 8 / 2 4 8', 'tiles changed'],
] as const)('%s on %s, pasted as %s, is explained as: %s', (method, before, pasted, words) => {
  const trial = trialOf(method, gridOf(before));
  expect(explainSlip(trial, unwrap(checkAnswer(lines(pasted), trial.result)))).toContain(words);
});
