import { expect, test } from 'vitest';
import { entry } from '../../testing/scores.js';
import { placeIn } from './place.js';

/** The entries are best first, and the one asked about is marked with a star. */
function placeAmong(...rows: string[]) {
  const entries = rows.map((row, index) => {
    const [name, score, game = `game${index}`] = row.replace('*', '').split(' ');
    return entry(name!, Number(score), { id: `${game}:${row.includes('*') ? 'own' : 'other'}` });
  });
  return placeIn(entries, entries.find(({ id }) => id.endsWith('own'))?.id ?? 'none');
}

test.each([
  [['*Ada 30'], 1, null],
  [['*Ada 30', 'Bo 20'], 1, 'table'],
  [['Bo 30', '*Ada 30'], 2, null],
  [['Bo 40', '*Ada 30', 'ADA 20'], 2, 'name'],
  [['Ada 30', '*Ada 30', 'Ada 20'], 2, null],
  [['*Ada 30 same', 'Bo 18 same'], 1, null],
])('among %j the rank is %i and the record %s', (rows, rank, record) => {
  expect(placeAmong(...rows)).toEqual({ rank, count: rows.length, record });
});

test('a score that the table lacks has no place', () => {
  expect(placeAmong('Bo 30')).toBeUndefined();
});
