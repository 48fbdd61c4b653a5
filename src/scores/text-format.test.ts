import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entry, scoresText } from '../../e2e/support/scores.js';
import { unwrap } from '../core/result.js';
import { MAX_ENTRIES } from './limits.js';
import { decodeScores, fieldsOf, formatScores, parseScores } from './text-format.js';

const ADA = entry('Ada', 5120);
const line = (fields: object) => fieldsOf({ ...ADA, ...fields }).join('\t');
const entriesOf = (text: string) => [...unwrap(parseScores(text)).table.values()];

test('a file is a version line, a header and tab-separated entries', () => {
  expect(scoresText([{ ...ADA, id: 'g:solo' }]).split('\n')).toEqual([
    '# tiltsow scores format 1',
    'game\tvariant\tname\tscore\tlevel\tassisted\tdate\tid',
    '2048\t4x4\tAda\t5120\t\tno\t2026-01-31T10:00:00.000Z\tg:solo',
    '',
  ]);
});

test('of two lines with one id, the later counts', () => {
  expect(entriesOf(`${line({})}\n${line({ score: 4 })}`)).toEqual([{ ...ADA, score: 4 }]);
});

test.each([
  ['just words', 'has 8 fields'],
  [line({ game: 'chess' }), 'The game "chess"'],
  [line({ score: -4 }), 'The score "-4"'],
  [line({ score: 2 ** 53 }), 'The score'],
  [line({ name: 'x'.repeat(41) }), 'at most 40 characters'],
  [line({ name: '\x1b[31mRed' }), 'control characters'],
  [line({ level: '\x1b[2J' }), 'The level "\\u001b[2J"'],
  [line({ date: '2026-13-01T00:00:00Z' }), 'The date'],
])('reports and keeps the line %j', (text, reason) => {
  const file = unwrap(parseScores(`${scoresText([])}${text}\n${line({})}\n`));
  expect([...file.table.values()]).toEqual([ADA]);
  expect(file.unreadable).toEqual([{ line: 3, text, reason: expect.stringContaining(reason) }]);
  expect(formatScores(file)).toBe(`${scoresText([ADA])}${text}\n`);
});

test('whatever is added to a file survives being written again', () => {
  const junk = fc.string({ unit: 'binary' }).filter((text) => /^[^\r\n]*\S[^\r\n]*$/.test(text));
  fc.assert(
    fc.property(fc.array(junk), (lines) => {
      const text = scoresText([ADA]) + lines.map((one) => `${one}\n`).join('');
      expect(formatScores(unwrap(parseScores(text)))).toBe(text);
    }),
  );
});

test('the quick reading of a line agrees with the careful one', () => {
  const oddField = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(' Bo ', 'mancala', '007', '9'.repeat(16), 'x'.repeat(41), 'yes', 'a\tb'),
    fc.constantFrom('2026-01-31T10:00:00Z', '2026-01-32T10:00:00.000Z'),
  );
  fc.assert(
    fc.property(fc.nat(7), oddField, (column, field) => {
      const text = fieldsOf(ADA).with(column, field).join('\t');
      // A space in front is allowed, but only the careful reading allows it.
      expect(entriesOf(text)).toEqual(entriesOf(` ${text}`));
    }),
    { numRuns: 500 },
  );
});

test('reads a file that an editor saved its own way', () => {
  const text = scoresText([entry('Zoë', 8)]);
  for (const bytes of [
    Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(text, 'latin1'),
  ]) {
    expect(entriesOf(decodeScores(bytes))).toEqual([entry('Zoë', 8)]);
  }
});

test('one line in another encoding leaves the other names alone', () => {
  const bytes = Buffer.concat([
    Buffer.from(scoresText([entry('李明', 8)])),
    Buffer.from(line({ name: 'Zoë' }), 'latin1'),
  ]);
  expect(entriesOf(decodeScores(bytes)).map(({ name }) => name)).toEqual(['李明', 'Zoë']);
});

test('refuses a newer format and too many lines', () => {
  expect(parseScores('# tiltsow scores format 2\n')).toMatchObject({
    error: { code: 'newer-format' },
  });
  expect(parseScores('x\n'.repeat(MAX_ENTRIES + 1))).toMatchObject({
    error: { message: 'The scores file is over the limit of 200,000 entries.' },
  });
});
