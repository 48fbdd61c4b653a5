import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test, vi } from 'vitest';
import { AWKWARD_NAMES, entry } from '../../testing/scores.js';
import { checkName } from '../scores/name.js';
import { scoreTableLines } from './score-table.js';

test('lines have a rank, a name, a score, a date and notes', () => {
  const helped = entry('李明', 31, { level: 'casual', assisted: true });
  expect(scoreTableLines([entry('Ada', 5120), helped], { firstRank: 9 })).toEqual([
    ' #  Name  Score  Date        Notes',
    ' 9  Ada   5,120  2026-01-31',
    '10  李明     31  2026-01-31  vs casual, assisted',
  ]);
});

test('a narrow terminal gets no dates', () => {
  expect(scoreTableLines([entry('Ada', 8)], { maxWidth: 20 })[1]).toBe('1  Ada       8');
});

test('a day begins at local midnight, also where that is in the middle of an hour', () => {
  vi.stubEnv('TZ', 'Asia/Kolkata');
  const entries = ['17:59', '18:29', '18:30', '19:00'].map((time) =>
    entry('Ada', 8, { date: `2026-01-31T${time}:00.000Z` }),
  );
  const days = scoreTableLines(entries).map((line) => line.slice(-5));
  expect(days.slice(1)).toEqual(['01-31', '01-31', '02-01', '02-01']);
});

test('names in any script are shown as typed and keep the columns aligned', () => {
  const name = fc
    .string({ unit: 'grapheme', minLength: 1, maxLength: 5 })
    .map((text) => `A${text}z`);
  fc.assert(
    fc.property(fc.array(name.filter((text) => checkName(text).ok)), (others) => {
      const names = [...AWKWARD_NAMES, 'Зоя', 'さくら', '민준', 'ليلى', 'Zoe\u0308', ...others];
      const lines = scoreTableLines(names.map((one) => entry(one, 8))).slice(1);
      expect(lines.every((line, index) => line.includes(names[index]!))).toBe(true);
      expect(new Set(lines.map((line) => stringWidth(line))).size).toBe(1);
    }),
    { numRuns: 20 },
  );
});
