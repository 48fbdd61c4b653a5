import { expect, test } from 'vitest';
import { entry } from '../../testing/scores.js';
import { putEntries, removeEntries, type ScoreTable, type Source } from './table.js';

const ADA = entry('Ada', 1000, { id: 'g:solo' });
const LATER = { date: '2026-02-01T00:00:00.000Z' };
const EARLIER = { date: '2026-01-01T00:00:00.000Z' };

test.each<[string, object, Source, string[]]>([
  ['a renaming', { name: 'Bo', ...LATER }, 'write', ['Bo 1000']],
  ['an imported renaming', { name: 'Bo', ...LATER }, 'copy', ['Bo 1000']],
  ['a renaming that keeps its date', { name: 'Bo' }, 'write', ['Bo 1000']],
  ['an old name, sent late', { name: 'Bo', ...EARLIER }, 'write', ['Ada 1000']],
  ['an export from before a correction by hand', { name: 'Bo' }, 'copy', ['Ada 1000']],
  ['the game played on', { score: 2000, ...LATER }, 'write', ['Ada 2000']],
  ['the game before it was played on', { score: 500, ...EARLIER }, 'copy', ['Ada 1000']],
  ['a lower score', { score: 500, ...LATER }, 'write', ['Ada 1000', 'Ada 500']],
  [
    'an assisted score',
    { score: 2000, assisted: true, ...LATER },
    'write',
    ['Ada 1000', 'Ada 2000'],
  ],
  ['another player', { name: 'Bo', score: 2000, ...LATER }, 'copy', ['Ada 1000', 'Bo 2000']],
  ['another game', { game: 'mancala', ...LATER }, 'copy', ['Ada 1000', 'Ada 1000']],
])('%s, with the id of an entry, once or twice', (_, changes, source, expected) => {
  const table: ScoreTable = new Map([[ADA.id, ADA]]);
  const other = { ...ADA, ...changes };
  putEntries(table, [other], source);
  expect(putEntries(table, [other], source).counts).toEqual({
    added: 0,
    replaced: 0,
    unchanged: 1,
  });
  expect([...table.values()].map(({ name, score }) => `${name} ${score}`)).toEqual(expected);
});

test('importing an undated row again does not undo a correction', () => {
  const row = { ...ADA, id: 'import-0123456789abcdef-1' };
  const table: ScoreTable = new Map([[row.id, { ...row, name: 'Adah' }]]);
  expect(putEntries(table, [{ ...row, ...LATER }], 'copy').changed).toEqual([]);
});

test('a deletion spares an entry that has since become another result', () => {
  const table: ScoreTable = new Map([[ADA.id, ADA]]);
  removeEntries(table, [{ ...ADA, score: 500 }]);
  expect(table.size).toBe(1);
  removeEntries(table, [ADA]);
  expect(table.size).toBe(0);
});
