import { expect, test } from 'vitest';
import { isNews } from './use-rank.js';

test.each([
  [1, 1, null, false],
  [1, 2, null, false],
  [5, 6, null, false],
  [6, 100, null, false],
  [2, 6, null, true],
  [5, 11, null, true],
  [1, 2, 'table', true],
  [40, 50, 'name', true],
] as const)('rank %i of %i, with the record %s, is news: %s', (rank, count, record, expected) => {
  expect(isNews({ rank, count, record })).toBe(expected);
});
