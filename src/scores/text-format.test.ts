import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entry, scoresText } from '../../testing/scores.js';
import { unwrap } from '../core/result.js';
import { MAX_ENTRIES } from './limits.js';
import { fieldsOf, formatScores, parseScores } from './text-format.js';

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

test.each([
  { name: 'Bo', score: 300 },
  { name: 'Bo' },
  { score: 9000, date: '2026-02-01T00:00:00.000Z' },
])('a copied line with %j is kept beside the first, also when written again', (changes) => {
  const text = formatScores(unwrap(parseScores(`${line({})}\n${line(changes)}\n${line({})}`)));
  expect(entriesOf(text)).toEqual([ADA, { ...ADA, ...changes, id: expect.any(String) }]);
});

test.each([
  ' 2048 \t 4x4 \t Ada \t 5,120 \t\t No \t2026-01-31\t g:solo',
  '2048\t4x4\tAda\t5.12E+03\t\tFALSE\t2026-01-31 15:30:00+05:30\tg:solo',
  '2048\t4x4\tAda\t5120.0\t\t\t2026-01-31 10:00\tg:solo',
])('reads the typed line %j', (text) => {
  expect(entriesOf(text)).toEqual([{ ...ADA, id: 'g:solo' }]);
});

test('a day that does not exist, which the first release stored, is read as the days after', () => {
  expect(entriesOf(line({ date: '2026-02-31T10:00:00Z' }))[0]?.date).toBe(
    '2026-03-03T10:00:00.000Z',
  );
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

test('refuses a newer format and too many lines', () => {
  expect(parseScores('# tiltsow scores format 2\n')).toMatchObject({
    error: { code: 'newer-format' },
  });
  expect(parseScores('x\n'.repeat(MAX_ENTRIES + 1))).toMatchObject({
    error: { message: 'The scores are over the limit of 200,000 entries.' },
  });
});
