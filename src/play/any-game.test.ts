// Telling text that is no game from a game that is damaged.
import { expect, test } from 'vitest';
import { parseAnyGame } from './any-game.js';

test.each(['', ' \r\n', 'hello', 'name,score\nAda,8', '{"name":"Ada"}', '%PDF-1.7'])(
  '%j is no game, and is told what would be',
  async (text) => {
    expect(await parseAnyGame(text)).toMatchObject({
      error: { message: expect.stringMatching(/no game\. A game is a link, a record/) },
    });
  },
);

test.each([
  ['{"format":1,"ga', 'not complete JSON'],
  ['{"format":1,"game":"chess"}', '"game"'],
  ['{"format":9}', 'newer tiltsow'],
  ['3 6 9', 'Move 3'],
  ['#/review?v=1', 'link is damaged'],
])('%j is refused with its own cause', async (text, cause) => {
  expect(await parseAnyGame(text)).toMatchObject({
    error: { message: expect.stringContaining(cause) },
  });
});
