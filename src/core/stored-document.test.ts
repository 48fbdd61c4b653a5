import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { plainDocument, type Migration } from './document.js';
import { fail, ok } from './result.js';
import { StoredDocument } from './stored-document.js';

/** Format 1 had one `name`, format 2 a list of `names`, and format 3 adds `wins`. */
const MIGRATIONS: Migration[] = [
  ({ name }) => ({ names: (name as string).split(' & ') }),
  (older) => ({ ...older, wins: 0 }),
];
const TEAM = plainDocument(
  'team',
  v.object({ names: v.array(v.string()), wins: v.number() }),
  MIGRATIONS,
);
const PAIR = { names: ['Ada', 'Bo'], wins: 0 };
const PAIR_TEXT = '{"format":3,"names":["Ada","Bo"],"wins":0,"row":{"changedAt":9}}';
const FIRST_FORMAT = '{"format":1,"name":"Ada & Bo"}';

function stored(text: string | null, isFull = false) {
  const disk = { text, isFull, copies: [] as string[] };
  const ifRoom = (write: () => unknown) => (disk.isFull ? fail('full', 'Full.') : ok(write()));
  const document = new StoredDocument(TEAM, {
    read: () => disk.text,
    write: (next) => ifRoom(() => (disk.text = next)),
    setAside: (copy) => ifRoom(() => disk.copies.push(copy)),
    now: () => 9,
  });
  return { disk, document };
}

describe('an older document', () => {
  test.each([FIRST_FORMAT, '{"format":2,"names":["Ada","Bo"]}'])(
    '%s is migrated, and stays as it is until the next write',
    (text) => {
      const { disk, document } = stored(text);
      expect(document.pull()).toEqual({ kind: 'value', value: PAIR });
      expect(disk.text).toBe(text);
      document.push(PAIR);
      expect([disk.text, disk.copies]).toEqual([PAIR_TEXT, []]);
    },
  );
});

test.each([
  ['{"format":3,"na', 'it is not complete JSON'],
  ['null', 'its content is wrong'],
  ['{"names":[],"wins":0}', '"format" is missing'],
  ['{"format":0,"names":[],"wins":0}', '"format" is wrong'],
  ['{"format":1,"name":7}', '"format" is wrong'],
  ['{"format":2}', '"names" is missing'],
])('the damaged %s is set aside once, and then replaced', (text, cause) => {
  const { disk, document } = stored(text);
  expect(document.pull()).toEqual({
    kind: 'set-aside',
    cause: expect.objectContaining({
      code: 'damaged',
      message: expect.stringContaining(`The team is damaged: ${cause}`),
    }),
  });
  expect(document.pull()).toEqual({ kind: 'nothing-new' });
  document.push(PAIR);
  expect([disk.text, disk.copies]).toEqual([PAIR_TEXT, [text]]);
});

test.each([
  ['is newer', '{"format":4}', false, 'newer-format'],
  ['cannot be set aside', '{"form', true, 'damaged'],
])('a document that %s is left alone for as long as it is there', (_, text, isFull, code) => {
  const { disk, document } = stored(text, isFull);
  expect(document.pull()).toMatchObject({ kind: 'left-alone', cause: { code } });
  disk.isFull = false;
  expect(document.push(PAIR)).toMatchObject({ error: { code: 'left-alone' } });
  expect([disk.text, disk.copies]).toEqual([text, []]);
  disk.text = null;
  document.pull();
  expect([document.push(PAIR).ok, disk.text]).toEqual([true, PAIR_TEXT]);
});

test('only what another window wrote is new, also after a write that failed', () => {
  const { disk, document } = stored(null);
  document.push(PAIR);
  disk.isFull = true;
  expect(document.push({ ...PAIR, wins: 1 })).toEqual(fail('full', 'Full.'));
  expect(document.pull()).toEqual({ kind: 'nothing-new' });
  disk.text = FIRST_FORMAT;
  expect(document.pull()).toEqual({ kind: 'value', value: PAIR });
});

test('the very same change, made first by another window, is read as that window’s', () => {
  let text: string | null = null;
  const document = new StoredDocument(TEAM, {
    read: () => text,
    write: () => fail('changed', 'Changed.'),
    setAside: () => ok(null),
    now: () => 9,
  });
  document.pull();
  text = PAIR_TEXT;
  expect(document.push(PAIR).ok).toBe(false);
  expect(document.pull()).toEqual({ kind: 'value', value: PAIR });
});
