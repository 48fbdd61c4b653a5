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
])('%j is refused', (text, cause) => {
  expect(parsePitList(text, {})).toMatchObject({
    error: { message: expect.stringContaining(cause) },
  });
});
