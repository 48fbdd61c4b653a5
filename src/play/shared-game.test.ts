// Records and links: round trips, and every way that one can be bad.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mancalaSave } from '../../testing/saves.js';
import { unwrap } from '../core/result.js';
import { LEFTOVERS, MODES } from '../games/mancala/rules/rules.js';
import { checkName } from '../scores/name.js';
import {
  formatGameLink,
  formatSharedGame,
  isGameLink,
  parseReviewLink,
  parseSharedGame,
} from './shared-game.js';

const LINK = readFileSync('e2e/fixtures/game-link-1.txt', 'utf8').trim();
const linkTo = (text: string) => `#/review?v=1&record=${deflateSync(text).toString('base64url')}`;
const movesOf = (letters: string) =>
  fc.string({ unit: fc.constantFrom(...letters), maxLength: 500, size: 'max' });
const plain = { noNullPrototype: true } as const;

const games = fc.record({
  record: fc.oneof(
    fc.record({
      format: fc.constant(1 as const),
      game: fc.constant('2048' as const),
      rules: fc.record({ size: fc.integer({ min: 2, max: 16 }) }, plain),
      seed: fc.string({ unit: 'grapheme' }),
      moves: movesOf('LURD'),
    }),
    fc.record({
      format: fc.constant(1 as const),
      game: fc.constant('mancala' as const),
      rules: fc.record({
        mode: fc.constantFrom(...MODES),
        leftovers: fc.constantFrom(...LEFTOVERS),
      }),
      moves: movesOf('123456'),
    }),
  ),
  players: fc.array(
    fc.record({ name: fc.string({ unit: 'grapheme' }).filter((name) => checkName(name).ok) }),
    { maxLength: 2 },
  ),
});

test('a game comes back the same from its file and from its link', async () => {
  await fc.assert(
    fc.asyncProperty(games, async (game) => {
      expect(unwrap(parseSharedGame(formatSharedGame(game)))).toEqual(game);
      const link = await formatGameLink(game);
      expect(link).toMatch(/^#\/review\?v=1&record=[\w-]+$/);
      expect(unwrap(await parseReviewLink(`https://example.org/play/${link}`))).toEqual(game);
    }),
  );
});

test('a link of version 1 opens, even folded and inside a sentence', async () => {
  const mailed = `Look (${LINK.replace(/.{60}/g, '$&\r\n ')}).`;
  expect(isGameLink(mailed)).toBe(true);
  const { record, players } = unwrap(await parseReviewLink(mailed));
  expect(record.moves).toHaveLength(52);
  expect(players).toEqual([{ name: 'Ada' }, { name: 'Computer', level: 'strong' }]);
});

test('a link that is cut short or changed never opens as another game', async () => {
  const whole = await parseReviewLink(LINK);
  const first = LINK.indexOf('record=') + 'record='.length;
  for (let at = first; at < LINK.length - 1; at++) {
    expect(await parseReviewLink(LINK.slice(0, at))).toMatchObject({ error: { code: 'damaged' } });
    const changed = LINK.slice(0, at) + (LINK[at] === 'x' ? 'y' : 'x') + LINK.slice(at + 1);
    const opened = await parseReviewLink(changed);
    if (opened.ok) expect(opened).toEqual(whole);
  }
});

test.each(
  [
    ['newer-format', LINK.replace('v=1', 'v=2')],
    ['newer-format', linkTo('{"format":3}')],
    ['too-large', linkTo(' '.repeat(5 * 2 ** 20))],
    ['too-large', LINK + 'A'.repeat(6 * 2 ** 20)],
    ['damaged', '#/review?'],
  ].map(([code, link], index) => ({ index, code, link: link! })),
)('bad link $index is $code', async ({ code, link }) => {
  expect(await parseReviewLink(link)).toMatchObject({ error: { code } });
});

test('a saved game gives its players; names that could steer a terminal are left out', () => {
  const computer = { side: 'north', level: 'expert' };
  const playersIn = (save: object) => unwrap(parseSharedGame(JSON.stringify(save))).players;
  expect(playersIn(mancalaSave({}, { computer }))).toEqual([
    { name: 'Ada' },
    { name: 'Bo', level: 'expert' },
  ]);
  expect(playersIn(mancalaSave({}, { names: { south: '\x1b[2J', north: 'Bo' } }))).toEqual([]);
});
