import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flipRows, rotate } from '../../rules/steps.js';
import { keyOfBoard } from './board-key.js';

test('a key is the least of a board and its reflections, read as a number in base 11', () => {
  const line = fc.array(fc.nat(9), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.tuple(line, line, line), (rows) => {
      const views = [0, 1, 2, 3].flatMap((turns) => [
        rotate(rows, turns),
        flipRows(rotate(rows, turns)),
      ]);
      const numbers = views.map((view) => view.flat().reduce((key, rank) => 11 * key + rank));
      expect(keyOfBoard(Uint16Array.from(rows.flat()))).toBe(Math.min(...numbers));
    }),
  );
});
