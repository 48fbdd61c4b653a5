// Importing files that are not Unicode, and importing them again in another encoding.
import { expect, test } from 'vitest';
import { entry } from '../../../testing/scores.js';
import { unwrap } from '../../core/result.js';
import { formatCsv } from '../csv.js';
import type { ScoreTable } from '../table.js';
import { LEGACY_ENCODINGS } from './encodings.js';
import { parseImportFile, putImported } from './file.js';

const bytesOf = (text: string) => Buffer.from(text, 'latin1');
const OLGA = '\xce\xeb\xfc\xe3\xe0';
const CYRILLIC = bytesOf(`name;score\n${OLGA};64\n${OLGA};64\n\xc8\xe2\xe0\xed;64\nAda;8\n`);
const RIGHT_NAMES = ['Ada', 'Иван', 'Ольга', 'Ольга'];

let day = 0;
const parse = (bytes: Uint8Array, encoding?: string) =>
  parseImportFile(bytes, { game: '2048', encoding, now: new Date(++day * 864e5).toISOString() });

/** The names after a series of imports, and what the last one did. */
function after(...imports: [bytes: Uint8Array, encoding?: string][]) {
  const table: ScoreTable = new Map();
  const tallies = imports.map((each) => putImported(table, unwrap(parse(...each))).counts);
  return { names: [...table.values()].map(({ name }) => name).sort(), ...tallies.at(-1) };
}

test('the encoding and a name as read are told, unless the encoding makes no difference', () => {
  expect(unwrap(parse(CYRILLIC))).toMatchObject({
    reading: { encoding: 'windows-1252', name: 'Îëüãà' },
    isGuess: true,
  });
  for (const bytes of [Buffer.from('Ольга,64'), bytesOf('name,score,note\nAda,8,d\xe9j\xe0')])
    expect(unwrap(parse(bytes)).reading).toBeUndefined();
});

test('the right encoding, or the file saved again as Unicode, puts the names right', () => {
  const unicode = Buffer.from(new TextDecoder('windows-1251').decode(CYRILLIC));
  const corrected = { names: RIGHT_NAMES, added: 0, replaced: 3, unchanged: 1 };
  expect(after([CYRILLIC], [CYRILLIC, 'cp1251'])).toEqual(corrected);
  expect(after([CYRILLIC], [unicode])).toEqual(corrected);
  expect(after([CYRILLIC], [CYRILLIC, 'cp1251'], [unicode])).toMatchObject({ unchanged: 4 });
});

test('no wrong choice on the way leaves a row behind', () => {
  const readable = [...LEGACY_ENCODINGS.keys()].filter((encoding) => parse(CYRILLIC, encoding).ok);
  expect(readable.length).toBeGreaterThan(10);
  for (const encoding of readable)
    expect(after([CYRILLIC, encoding], [CYRILLIC, 'cp1251']).names, encoding).toEqual(RIGHT_NAMES);
  const chinese = bytesOf('name,score\n\xc0\xee\xc3\xf7,8');
  expect(after([chinese], [chinese, 'euc-kr'], [chinese, 'gbk']).names).toEqual(['李明']);
  const utf8 = Buffer.from('Zoë,8');
  expect(after([utf8, 'latin1'], [utf8]).names).toEqual(['Zoë']);
});

test('a guess never replaces the names of an encoding that was chosen', () => {
  expect(after([CYRILLIC, 'cp1251'], [CYRILLIC])).toMatchObject({
    names: RIGHT_NAMES,
    unchanged: 4,
  });
});

test('an export that a spreadsheet saved in another encoding is put right too', () => {
  const saved = bytesOf(formatCsv([entry('NAME', 8)]).replace('NAME', OLGA));
  expect(after([saved], [saved, 'cp1251']).names).toEqual(['Ольга']);
});

test('other people with the same score are kept', () => {
  expect(after([CYRILLIC], [bytesOf('\xc0\xed\xed\xe0,64'), 'cp1251']).names).toHaveLength(5);
});

test.each([
  ['name,score\n\x88\xc9\x93\xa1\x81\x40\x8d\x44,8', undefined, 'encoding-needed'],
  [`name,score\n${OLGA},8`, 'utf-8', 'encoding-needed'],
  ['name,score\nAda,8', 'klingon', 'bad-encoding'],
])('%j as %s is refused', (text, encoding, code) => {
  expect(parse(bytesOf(text), encoding)).toMatchObject({ error: { code } });
});
