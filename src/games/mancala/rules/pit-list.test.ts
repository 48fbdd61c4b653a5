// Games typed as lists of pits.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPitList, parsePitList } from './pit-list.js';

test('the pits are read whatever stands between them', () => {
  const pits = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1 });
  fc.assert(
    fc.property(pits, fc.constantFrom('', ' ', ', ', '-', '\r\n', ';'), (list, separator) => {
      const text = list.join(separator);
      expect(isPitList(text)).toBe(true);
      expect(parsePitList(text, { stones: 3 })).toMatchObject({
        value: { rules: { stones: 3 }, moves: list.join('') },
      });
    }),
  );
});

test.each([
  ['3 6 9', 'Move 3 is "9"'],
  ['0 1', 'Move 1 is "0"'],
  ['1. 3 6\n2. 2 5', 'seem to be numbered'],
  ['1 5\n2 3\n3 4\n', 'seem to be numbered'],
  ['1\t3\t6\r\n2\t2\t5', 'seem to be numbered'],
  ['1 5, 2 3, 3 4', 'seem to be numbered'],
  ['1-5 2-3 3-4', 'seem to be numbered'],
  ['(1) 5 (2) 3', 'seem to be numbered'],
  ['1,2,3\n5,3,4', 'seem to be numbered'],
  ['1 3\n1 6\n2 2\n2 5', 'begin with its player'],
])('%j is refused', (text, cause) => {
  expect(parsePitList(text, {})).toMatchObject({
    error: { message: expect.stringContaining(cause) },
  });
});

test.each(['1 5 2 3 3 4', '1\n2\n3\n4', '3 6\n2 5\n1', '1 5\n3 3\n2 4', '15 23 34'])(
  '%j has nothing but pits',
  (text) => {
    expect(parsePitList(text, {})).toMatchObject({ value: { moves: text.replace(/\s/g, '') } });
  },
);
