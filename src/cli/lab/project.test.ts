// Projects as students zip them.
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readZippedProject } from './project.js';

const zipOf = (files: Record<string, string>) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
    { level: 1 },
  );
const read = (files: Record<string, string>) => readZippedProject(zipOf(files), 'a.zip');

test.each(['/', '\\'])('the least deep Board and its neighbours are read, with %s', (slash) => {
  const files = {
    'work/src/Board.java': 'class Board {}',
    'work/src/Spot.java': 'class Spot {}',
    'work/src/._Board.java': 'attributes',
    'work/src/notes.txt': 'notes',
    'work/src/old/Board.java': 'older',
    '__MACOSX/work/Board.java': 'attributes',
    '../Board.java': 'outside',
    'work/src/../../../Outside.java': 'outside',
  };
  const spelt = Object.entries(files).map(([name, text]) => [name.replaceAll('/', slash), text]);
  expect(read(Object.fromEntries(spelt))).toEqual({
    ok: true,
    value: {
      board: { path: 'a.zip/work/src/Board.java', source: 'class Board {}' },
      beside: [{ path: 'a.zip/work/src/Spot.java', source: 'class Spot {}' }],
    },
  });
});

test.each<[string, Record<string, string>]>([
  ['holds no Board.java', { 'Board.class': '' }],
  ['more than one Board.java', { 'a/Board.java': '', 'b/Board.java': '' }],
  ['limit of 1 MB', { 'Board.java': ' '.repeat(2 ** 20 + 1) }],
  ['limit of 4 MB', { 'Board.java': ' ', 'Large.java': ' '.repeat(4 * 2 ** 20) }],
])('a refusal says: %s', (cause, files) => {
  expect(read(files)).toMatchObject({ error: { message: expect.stringContaining(cause) } });
});

test('a zip that is cut short is called damaged', () => {
  const cut = zipOf({ 'Board.java': 'class Board {}' }).subarray(0, -30);
  expect(readZippedProject(cut, 'a.zip')).toMatchObject({
    error: { message: expect.stringContaining('it is damaged') },
  });
});
