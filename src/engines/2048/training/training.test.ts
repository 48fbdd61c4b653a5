import { expect, test } from 'vitest';
import { createDice } from '../../../core/random.js';
import { unwrap } from '../../../core/result.js';
import { createAdvisor } from '../advisor.js';
import { playGame } from '../autoplay.js';
import { createMemory } from '../network/kernel.js';
import { readWeights } from '../network/weights-file.js';
import { summarise } from '../summary.js';
import { readCheckpoint, touchedEntries, writeCheckpoint } from './checkpoint.js';
import { exportWeights } from './export.js';
import { createLearner } from './learner.js';
import { learningRate } from './schedule.js';

const memory = createMemory('training', false);
const learn = createLearner(memory, 0, createDice(1));
const untrained = learn(30_000, 0);
learn(600_000, 1);
const entries = touchedEntries(memory);
const bytesOf = (words: Int32Array) => Buffer.from(words.buffer, 0, words.byteLength);

test('a moment of self-play gives weights that score three times what none do', () => {
  const advisor = createAdvisor({ network: unwrap(readWeights(exportWeights(entries))) });
  const games = Array.from({ length: 50 }, (_, seed) =>
    playGame(advisor, { size: 4, seed: `${seed}`, depth: 1, maxMoves: Infinity }),
  );
  expect(summarise(games).mean).toBeGreaterThan((3 * untrained.score) / untrained.games);
});

test('a checkpoint restores every entry, and the effort', () => {
  const effort = { moves: 2 ** 40, seconds: 1.5 };
  const restored = createMemory('training', false);
  expect(readCheckpoint(writeCheckpoint(entries, effort), restored)).toEqual({
    ok: true,
    value: effort,
  });
  expect(bytesOf(touchedEntries(restored)).equals(bytesOf(entries))).toBe(true);
});

test('the export drops weights until it fits', () => {
  const limit = exportWeights(entries).length / 3;
  const { length } = exportWeights(entries, limit);
  expect(length).toBeLessThanOrEqual(limit);
  expect(length).toBeGreaterThan(limit / 2);
});

test('the rate holds for half the run, then falls, but never to nothing', () => {
  expect([0, 0.5, 0.75, 1, 2].map(learningRate)).toEqual([1, 1, 0.5, 0.02, 0.02]);
});
