// Reading and writing other programs' Oware games.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { owarePositions, playOware } from '../../../../testing/oware.js';
import { createDice } from '../../../core/random.js';
import { unwrap } from '../../../core/result.js';
import { formatFen, formatOgn, parseOgn } from './ogn.js';
import { startPosition } from './position.js';

test.each([
  'FfBeBc',
  'F f, B e, B c',
  '1.F f 2.B e+2 3.B c',
  '\uFEFF[Variant "Oware Abapa"]\r\n[South "?"]\r\n\r\n1. F f {a (fine) move} 2. B! (2. A a (2... b)) 2... e $1\r\n3. B c *\r\n',
  '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S FfBeBc 25-21',
])('%j is read', (text) => {
  expect(unwrap(parseOgn(text))).toEqual({ moves: '662523', names: {} });
});

test('a FEN alone is a game with no moves, from its position', () => {
  expect(unwrap(parseOgn('1-2-3-4-5-6-0-0-0-0-0-7-8-12-N'))).toEqual({
    start: { holes: [1, 2, 3, 4, 5, 6, 8, 0, 0, 0, 0, 0, 7, 12], turn: 'north' },
    moves: '',
    names: {},
  });
});

test.each([
  ['FfB A', 'Move 4 is "A", but it is North’s turn'],
  ['Aa Ab', 'Move 3, "A", cannot be played. Pit 1 is empty.'],
  ['1. F f 2. G', 'Move 3 is "G", which is not a move'],
  ['[Variant "Kalah"] 1. F', 'a game of "Kalah"'],
  ['[South "Ada"] 1. F f * [South "Bo"] 1. A', 'more than one game'],
  ['1. F f {cut short 2. B', 'never closed'],
  ['1. F f (2. B', 'never closed'],
  ['[FEN "4-4-S"]', 'is not a FEN'],
  ['4-4-4-4-4-4-4-4-4-4-4-4-1-0-S', '49 seeds'],
  ['0-0-0-0-0-1-1-0-0-0-0-9-23-14-S Ff', 'Move 2, "f", cannot be played. The game is over.'],
  [' ', 'no moves'],
])('%j is refused', (text, cause) => {
  expect(parseOgn(text)).toMatchObject({ error: { message: expect.stringContaining(cause) } });
});

test('any game reads back as it was written, with its names', () => {
  const name = fc.string({ unit: 'grapheme' }).filter((text) => /[^\s?]/.test(text));
  fc.assert(
    fc.property(owarePositions, fc.nat(), name, (start, seed, south) => {
      fc.pre(formatFen(start) !== formatFen(startPosition()));
      const dice = createDice(seed);
      let moves = '';
      playOware(start, (pits) => Number((moves += pits[dice.int(pits.length)]).at(-1)));
      const game = { start, moves, names: { south } };
      expect(unwrap(parseOgn(formatOgn(game)))).toEqual(game);
    }),
  );
});

test('no text makes it throw', () => {
  const pieces = fc.constantFrom(...'[ ] " \\ { } ( ) F f A a 1. +2 * 25-21 FEN \n'.split(' '));
  fc.assert(
    fc.property(fc.string({ unit: pieces, size: 'medium' }), (text) => {
      expect(() => parseOgn(text)).not.toThrow();
    }),
  );
});
