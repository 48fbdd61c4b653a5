// Outcomes, the next puzzle, and progress as earlier releases stored it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MemoryBackend } from '../../../testing/memory-backend.js';
import { Device } from '../../core/device.js';
import {
  afterOutcome,
  EXERCISE_PROGRESS,
  mergeProgress,
  nextPuzzle,
  NO_PROGRESS,
} from './progress.js';

const fixture = (name: string) => readFileSync(`e2e/fixtures/${name}.json`, 'utf8');
const progressIn = (backend: MemoryBackend) => new Device(backend).get(EXERCISE_PROGRESS);

test('an outcome tells a first try from a later one, and never goes back', () => {
  expect(afterOutcome(undefined, 'clean')).toBe('clean');
  expect(afterOutcome('clean', 'tried')).toBe('clean');
  expect(afterOutcome(afterOutcome(undefined, 'tried'), 'clean')).toBe('solved');
});

test('a merge keeps the better outcome and the later choice', () => {
  const choices = (theme: string, chosenAt: number) => ({
    mancala: { theme, difficulty: 'any', chosenAt } as const,
  });
  expect(
    mergeProgress(
      {
        cards: {},
        outcomes: { a: 'clean', b: 'tried', c: 'solved' },
        choices: choices('chain', 2),
      },
      {
        cards: {},
        outcomes: { a: 'tried', b: 'solved', d: 'tried' },
        choices: choices('steal', 1),
      },
    ),
  ).toEqual({
    cards: {},
    outcomes: { a: 'clean', b: 'solved', c: 'solved', d: 'tried' },
    choices: choices('chain', 2),
  });
});

test('Next goes on to a new puzzle, then to an unsolved one, then round', () => {
  const [all, tried] = [['a', 'b', 'c'], { a: 'clean', b: 'tried' } as const];
  expect(nextPuzzle(all, String, tried, 'a')).toBe('c');
  expect(nextPuzzle(all, String, { ...tried, c: 'clean' }, 'c')).toBe('b');
  expect(nextPuzzle(all, String, { a: 'clean', b: 'clean', c: 'clean' }, 'c')).toBe('a');
});

describe('stored progress', () => {
  const former = { puzzles: fixture('puzzle-progress-1'), practice: fixture('browser-practice-1') };
  const { cards } = JSON.parse(former.practice);

  test('of format 1 opens whole', () => {
    const exercises = fixture('browser-exercises-1');
    const stored = { ...JSON.parse(exercises), format: undefined, row: undefined };
    expect(progressIn(new MemoryBackend({ exercises }))).toEqual(stored);
  });

  test.each([0, 1, 2, 3, 4])(
    'under its former keys opens whole, when cut off after %i changes',
    (changes) => {
      const backend = new MemoryBackend(former);
      const whole = {
        outcomes: JSON.parse(former.puzzles).outcomes,
        cards,
        choices: {
          mancala: { theme: 'chain', difficulty: 'medium', chosenAt: 0 },
          '2048': { theme: 'any', difficulty: 'easy', chosenAt: 0 },
        },
      };
      backend.changesLeft = changes;
      expect(progressIn(backend)).toEqual(whole);
      backend.changesLeft = Infinity;
      expect(progressIn(backend)).toEqual(whole);
      expect(backend.keys()).toEqual(['exercises']);
    },
  );

  test('under a former key that is damaged is left where it is, and costs nothing else', () => {
    const backend = new MemoryBackend({ ...former, puzzles: '{"format":1,"outc' });
    expect(progressIn(backend)).toEqual({ ...NO_PROGRESS, cards });
    expect(backend.read('puzzles')).toBe('{"format":1,"outc');
  });
});
