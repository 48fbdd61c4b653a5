// The shipped 2048 puzzles and drills, of which a sample is played out again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explainAnswer } from '../../src/coach/training/explain.js';
import { parseTraining, puzzleId, TRAINING_FILE } from '../../src/coach/training/training.js';
import { unwrap } from '../../src/core/result.js';
import { createAdvisor } from '../../src/engines/2048/advisor.js';
import { networksOrNote } from '../../src/node/engine-2048/files.js';
import { assetPath } from '../../src/node/paths.js';
import { faultIn, marginOf } from './check.js';
import { DRILLS, engineRateOn } from './drills.js';

const { puzzles, drills } = unwrap(parseTraining(readFileSync(assetPath(TRAINING_FILE), 'utf8')));
const advisor = createAdvisor(await networksOrNote(4));

test('there are at least 200 different puzzles, each with one tilt that is far safer', () => {
  expect(new Set(puzzles.map(puzzleId)).size).toBeGreaterThanOrEqual(200);
  for (const puzzle of puzzles) {
    expect(marginOf(puzzle.best, puzzle.risks)).toBeGreaterThanOrEqual(0.25);
    expect(explainAnswer(puzzle)).not.toMatch(/undefined|NaN/);
  }
});

test('a sample holds on other tiles, and a wrong answer would not', () => {
  const sample = puzzles.filter((_, index) => index % 120 === 0);
  expect(sample.map((puzzle) => faultIn(puzzle, advisor))).toEqual(sample.map(() => undefined));
  const [first] = puzzles;
  const best = (['left', 'up', 'right', 'down'] as const).find(
    (way) => way !== first!.best && way in first!.risks,
  )!;
  expect(faultIn({ ...first!, best }, advisor)).toMatch(/leads by only/);
});

test('the drills are those of the source, and the engine succeeds about as often as they say', () => {
  expect(drills).toMatchObject(DRILLS);
  for (const drill of drills)
    expect(Math.abs(engineRateOn(drill, advisor, 60, 3) - drill.engineRate)).toBeLessThan(0.2);
});
