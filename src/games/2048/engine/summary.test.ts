import { expect, test } from 'vitest';
import { summarise } from './summary.js';

test('gives the mean, its interval and the share of games that reached each tile', () => {
  const { mean, interval, tileRates } = summarise([
    { score: 900, maxTile: 1024 },
    { score: 1000, maxTile: 4096 },
    { score: 1000, maxTile: 4096 },
    { score: 1100, maxTile: 8192 },
  ]);
  expect(mean).toBe(1000);
  expect(interval!.map(Math.round)).toEqual([870, 1130]);
  expect(tileRates).toEqual({ 1024: 1, 2048: 0.75, 4096: 0.75, 8192: 0.25 });
});

test.each([
  [8, 2.365],
  [100, 1.984],
])("the interval of %i games uses Student's t of %f", (count, t) => {
  const games = Array.from({ length: count }, (_, index) => ({
    score: index % 2 ? 11 : 9,
    maxTile: 8,
  }));
  expect((summarise(games).interval![1] - 10) * Math.sqrt(count - 1)).toBeCloseTo(t, 2);
});

test('one game has no interval', () => {
  expect(summarise([{ score: 4, maxTile: 4 }]).interval).toBeNull();
});
