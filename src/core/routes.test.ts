// The addresses that the table of routes makes.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hrefOf } from './routes.js';

test('parameters fill the path, and the rest make the query', () => {
  expect(hrefOf('/')).toBe('#/');
  expect(hrefOf('/:game', { game: 'mancala', new: true })).toBe('#/mancala?new');
  expect(hrefOf('/:game/learn', { game: '2048', new: false, step: 2 })).toBe('#/2048/learn?step=2');
  expect(hrefOf('/review', { game: 'a', at: 0 })).toBe('#/review?game=a&at=0');
  expect(hrefOf('/daily', { date: undefined })).toBe('#/daily');
});

test('any text comes back from the query as it went in', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.string(), (name, variant) => {
      const query = hrefOf('/stats', { name, variant }).slice('#/stats?'.length);
      expect(Object.fromEntries(new URLSearchParams(query))).toEqual({ name, variant });
    }),
  );
});
