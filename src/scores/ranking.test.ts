import { expect, test } from 'vitest';
import { entry } from '../../testing/scores.js';
import { findToDelete, placeIn, rank, variantsOf } from './ranking.js';
import { describeTable } from './variant.js';

const LATER = '2026-02-01T00:00:00.000Z';
const names = (entries: readonly { name: string }[]) => entries.map(({ name }) => name);

test('ranks best first, and the earlier of equal scores first', () => {
  const entries = [entry('late', 8, { date: LATER }), entry('low', 4), entry('early', 8)];
  expect(names(rank(entries, { game: '2048' }))).toEqual(['early', 'late', 'low']);
});

test('ranks each game and variant apart, and can hide assisted games', () => {
  const entries = [
    entry('big', 900, { variant: '5x5' }),
    entry('sower', 30, { game: 'mancala' }),
    entry('helped', 20, { assisted: true }),
    entry('plain', 10),
  ];
  expect(names(rank(entries, { game: '2048' }))).toEqual(['helped', 'plain']);
  expect(names(rank(entries, { game: '2048', hideAssisted: true }))).toEqual(['plain']);
  expect(names(rank(entries, { game: '2048', variant: '5x5' }))).toEqual(['big']);
  expect(names(rank(entries, { game: 'mancala' }))).toEqual(['sower']);
});

test('lists the standard variant first, then the others in natural order', () => {
  const entries = ['10x10', '5x5', '4x4', '3x3'].map((variant) => entry('A', 1, { variant }));
  expect(variantsOf(entries, '2048')).toEqual(['4x4', '3x3', '5x5', '10x10']);
  expect(variantsOf(entries, 'mancala')).toEqual([]);
});

test('describes variants in words', () => {
  expect(describeTable('2048')).toBe('2048 (4×4)');
  expect(describeTable('mancala', '6-stones+avalanche')).toBe('Mancala (6 stones, avalanche)');
});

test('a deletion matches a name in any case, spacing or Unicode form', () => {
  const entries = [entry('Zoë', 8), entry('ZOË', 32), entry('zoë', 16), entry('Zoe', 64)];
  const find = (name: string, which: 'highest' | 'lowest') =>
    findToDelete(entries, { game: '2048', name, which });
  expect(find(' zoe\u0308 ', 'highest')).toEqual({ ok: true, value: entries[1] });
  expect(find('Zoë', 'lowest')).toEqual({ ok: true, value: entries[0] });
  expect(find('Zed', 'lowest')).toMatchObject({ error: { code: 'not-found' } });
});

test.each([
  ['O’Neil', "o'neil"],
  ["O'Neil", 'O’Neil'],
  ['Ann–Marie  Ray', 'Ann-Marie Ray'],
])('%s is found as %s', (stored, name) => {
  expect(findToDelete([entry(stored, 8)], { game: '2048', name, which: 'highest' }).ok).toBe(true);
});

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
