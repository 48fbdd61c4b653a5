import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createDice } from '../../../../core/random.js';
import { unwrap } from '../../../../core/result.js';
import { createAdvisor } from '../advisor.js';
import { playGame } from '../autoplay.js';
import { createMemory } from '../network/kernel.js';
import { readWeights } from '../network/weights-file.js';
import { summarise } from '../summary.js';
import { readCheckpoint, touchedEntries, writeCheckpoint } from './checkpoint.js';
import { createTrainer } from './episodes.js';
import { exportWeights, prune } from './export.js';
import { learningRate } from './recipe.js';

function trained(prediction: 'points' | 'risk') {
  const tables = { memory: createMemory('training', false), prediction };
  const learn = createTrainer(tables, 0, createDice(1));
  const untrained = learn(30_000, 0);
  learn(600_000, 1);
  return { tables, learn, untrained, entries: touchedEntries(tables.memory) };
}

const risk = trained('risk');
const { entries } = risk;
const bytesOf = (words: Int32Array) => Buffer.from(words.buffer, 0, words.byteLength);

test.each(['risk', 'points'] as const)(
  'a moment of self-play gives weights of %s that score three times what none do',
  (prediction) => {
    const run = prediction === 'risk' ? risk : trained(prediction);
    const network = unwrap(readWeights(exportWeights(prediction, run.entries)));
    const advisor = createAdvisor({ network });
    const games = Array.from({ length: 50 }, (_, seed) =>
      playGame(advisor, { size: 4, seed: `${seed}`, budget: { depth: 1 }, maxMoves: Infinity }),
    );
    expect(network.prediction).toBe(prediction);
    expect(summarise(games).mean).toBeGreaterThan((3 * run.untrained.score) / run.untrained.games);
  },
);

test.each([
  [1, 'points'],
  [2, 'risk'],
] as const)('a checkpoint of format %i resumes as a network of %s', (format, prediction) => {
  const bytes = readFileSync(`e2e/fixtures/2048-checkpoint-${format}.bin`);
  const memory = createMemory('training', false);
  const read = unwrap(readCheckpoint(bytes, memory));
  expect(read.prediction).toBe(prediction);
  expect(bytes.equals(writeCheckpoint(prediction, touchedEntries(memory), read.effort))).toBe(true);
});

test('a checkpoint restores every entry, and the effort', () => {
  const effort = { moves: 2 ** 40, seconds: 1.5 };
  const restored = createMemory('training', false);
  expect(readCheckpoint(writeCheckpoint('risk', entries, effort), restored)).toEqual({
    ok: true,
    value: { prediction: 'risk', effort },
  });
  expect(bytesOf(touchedEntries(restored)).equals(bytesOf(entries))).toBe(true);
});

test('the export drops weights until it fits', () => {
  const limit = exportWeights('risk', entries).length / 3;
  const { length } = exportWeights('risk', entries, limit);
  expect(length).toBeLessThanOrEqual(limit);
  expect(length).toBeGreaterThan(limit / 2);
});

test('after pruning, training touches only the weights that fit', () => {
  prune(risk.tables, exportWeights('risk', entries).length / 3);
  const kept = touchedEntries(risk.tables.memory);
  risk.learn(30_000, 1);
  const later = touchedEntries(risk.tables.memory);
  expect(kept.length).toBeLessThan(entries.length / 2);
  expect(later.length).toBe(kept.length);
  expect(bytesOf(later).equals(bytesOf(kept))).toBe(false);
});

test('the rate holds for half the run, then falls, but never to nothing', () => {
  expect([0, 0.5, 0.75, 1, 2].map(learningRate)).toEqual([1, 1, 0.5, 0.02, 0.02]);
});
