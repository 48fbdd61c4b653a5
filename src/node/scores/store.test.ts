import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../../testing/temporary-folder.js';
import { AWKWARD_NAMES, entry, scoresText } from '../../../testing/scores.js';
import { checkName } from '../../scores/name.js';
import { addScores, listScores, readScoresText, scoresPath } from './store.js';

const TEXT = scoresText([entry('Zoë', 8)]);
const names = async () => (await listScores()).entries.map(({ name }) => name);

beforeEach(() => void vi.stubEnv('TILTSOW_HOME', temporaryFolder()));

test.each([
  ['CRLF and a byte-order mark', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`), 0],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), 1],
  ['Windows-1252', Buffer.from(TEXT, 'latin1'), 1],
])(
  'a file saved with %s is read, and its bytes are kept unless they are UTF-8',
  async (_, bytes, copies) => {
    writeFileSync(scoresPath(), bytes);
    await addScores([entry('李明', 4)]);
    expect(await names()).toEqual(['Zoë', '李明']);
    const folder = dirname(scoresPath());
    const originals = readdirSync(folder).filter((name) => name.startsWith('scores.original-'));
    expect(originals.map((name) => readFileSync(join(folder, name)))).toEqual(
      Array(copies).fill(bytes),
    );
  },
);

test('a file as tiltsow writes it is never taken for another encoding', async () => {
  const words = fc.constantFrom(
    ...AWKWARD_NAMES,
    'Renée',
    'the ',
    'de la ',
    'und der ',
    'Иван',
    'ß',
  );
  const name = fc
    .oneof(fc.string({ unit: words, maxLength: 5 }), fc.string({ unit: 'grapheme', maxLength: 3 }))
    .filter((text) => checkName(text).ok);
  await fc.assert(
    fc.asyncProperty(fc.array(name, { maxLength: 4 }), async (players) => {
      const text = scoresText(players.map((player, score) => entry(player, score)));
      writeFileSync(scoresPath(), text);
      expect(await readScoresText()).toBe(text);
    }),
  );
});

test('the only name with an accent may come after any number of others', async () => {
  writeFileSync(
    scoresPath(),
    scoresText([...Array.from({ length: 3000 }, (_, n) => entry('Ada', n)), entry('Zoë', 8)]),
  );
  expect((await names()).at(-1)).toBe('Zoë');
});

test('a file with one id on two lines keeps both when a score is added', async () => {
  writeFileSync(scoresPath(), TEXT + TEXT.split('\n')[2]!.replace('Zoë\t8', 'Bo\t300'));
  await addScores([entry('Cy', 4)]);
  expect(await names()).toEqual(['Zoë', 'Bo', 'Cy']);
});
