// Reading and replaying records, whole and damaged.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../core/result.js';
import { emptyGrid } from './2048/rules/grid.js';
import { replay2048, storeState } from './2048/rules/record.js';
import { parseRecord } from './record.js';
import { kindOf } from './registry.js';

function open(text: string) {
  const record = unwrap(parseRecord(text));
  return unwrap(kindOf(record).replay(record));
}

const of2048 = (fields: object) =>
  JSON.stringify({ format: 1, game: '2048', seed: '2022', moves: '', ...fields });
const ofMancala = (fields: object) =>
  JSON.stringify({ format: 1, game: 'mancala', moves: '', ...fields });

test('a record may leave out the default rules, and sit inside a save', () => {
  const plain = open(ofMancala({ rules: { stones: 4 }, moves: '3625' })).state;
  expect(open(`\ufeff{"record": ${ofMancala({ moves: '3625' })}}\r\n`).state).toEqual(plain);
});

test('a record may carry its players, and notes', () => {
  const notes = { players: [{ name: 'Ada' }], comment: 'A close one', 'x-round': 3 };
  expect(parseRecord(ofMancala(notes))).toEqual(parseRecord(ofMancala({})));
});

test('a record that starts from a snapshot goes on as the whole game does', () => {
  const record = { format: 1, game: '2048', seed: 'pebble' } as const;
  const start = storeState(unwrap(replay2048({ ...record, moves: 'LURD' })).state);
  expect(open(of2048({ seed: undefined, start, moves: 'LURD' })).state).toEqual(
    unwrap(replay2048({ ...record, moves: 'LURDLURD' })).state,
  );
});

test('a text seed always opens the same game', () => {
  expect(open(of2048({ seed: 'pebble', rules: { size: 3 } })).state).toMatchObject({
    grid: [
      [0, 0, 2],
      [0, 0, 0],
      [0, 2, 0],
    ],
  });
});

test.each(
  [
    [of2048({}).slice(0, -4), 'not complete JSON'],
    ['null', 'its content'],
    [of2048({ format: 3 }), 'format 3, from a newer tiltsow'],
    [of2048({ game: 'chess' }), '"game" is wrong'],
    [of2048({ moves: undefined }), '"moves" is missing'],
    [of2048({ seed: undefined }), 'no "seed"'],
    [of2048({ moves: 'LX' }), 'Move 2 ("X") cannot be played'],
    [of2048({ rules: { size: 17 } }), '"rules.size" is wrong'],
    [
      of2048({
        start: {
          grid: [
            [2, 3],
            [0, 0],
          ],
        },
      }),
      'a tile is a power of two',
    ],
    [
      of2048({
        start: {
          grid: [
            [2, 0],
            [0, 0],
          ],
        },
        moves: 'L',
      }),
      'Move 1 ("L") cannot be played. Nothing moves left.',
    ],
    [of2048({ moves: 'L'.repeat(1_000_001) }), 'at most 1,000,000 moves'],
    [of2048({ padding: ' '.repeat(4 * 2 ** 20) }), 'limit of 4 MB'],
    [ofMancala({ moves: '33' }), 'Move 2 ("3") cannot be played. Pit 3 is empty.'],
    [ofMancala({ start: '4 4 4' }), 'record’s start cannot be read'],
    [ofMancala({ rules: { mode: 'oware' } }), '"rules.mode" is wrong'],
    [
      ofMancala({ rules: { pie: true } }),
      '"rules.pie" is wrong (this tiltsow has no such house rule)',
    ],
    [of2048({ rules: { size: 4, walls: 2 } }), '"rules.walls" is wrong'],
    [ofMancala({ rules: { stones: 4 }, mode: 'avalanche' }), '"mode" is in the wrong place'],
    [of2048({ size: 5 }), '"size" is in the wrong place'],
    [`{"record":${ofMancala({ rule: { stones: 6 } })}}`, '"rule" is no field'],
    [ofMancala({ position: '1 1 1 1 1 1 0 / 1 1 1 1 1 1 0 n' }), '"position" is no field'],
    [ofMancala({ Pie: true }), '"Pie" is no field'],
    [of2048({ start: { grid: emptyGrid(2), seed: '7' } }), '"start.seed" is no field'],
    [of2048({ tiles: '2a1 2b1' }), 'has "tiles", so its "format" must be 2'],
    ['hello', 'no game record'],
  ].map(([text, cause]) => [cause!, text!]),
)('refuses a record, saying %s', (cause, text) => {
  expect(() => open(text)).toThrow(cause);
});

test('no JSON makes the reader throw', () => {
  const field = fc.constantFrom('format', 'rules', 'seed', 'start', 'moves');
  fc.assert(
    fc.property(fc.constantFrom(of2048, ofMancala), field, fc.jsonValue(), (write, name, value) => {
      const record = parseRecord(write({ [name]: value }));
      expect(() => {
        if (record.ok) kindOf(record.value).replay(record.value);
      }).not.toThrow();
    }),
    { numRuns: 300 },
  );
});
