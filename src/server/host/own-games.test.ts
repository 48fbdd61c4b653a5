// What a device stores of a player's hosted games, and what it makes of the host's list.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startedGame, TestHost } from '../../../testing/host.js';
import { documentText, parseDocument } from '../../core/document.js';
import { unwrap } from '../../core/result.js';
import { UNSENT_DOCUMENT } from '../../online/match/unsent.js';
import { newsIn, OWN_GAMES_DOCUMENT } from '../../online/own-games.js';
import { awaits, describeEnd, describeStage } from '../../online/summary.js';

const fixture = (name: string) => readFileSync(`e2e/fixtures/${name}.json`, 'utf8');

test('the stored list and the unsent moves open', () => {
  const { games } = unwrap(parseDocument(OWN_GAMES_DOCUMENT, fixture('browser-live-games-1')));
  expect(games.map((game) => describeStage(game, 0))).toEqual(['Take back?', 'A draw']);
  expect(unwrap(parseDocument(UNSENT_DOCUMENT, fixture('unsent-moves-1'))).moves).toMatchObject([
    { ply: 0, move: 3 },
    { ply: 1, move: 6 },
  ]);
});

test('every field of a game survives being stored', async () => {
  const host = await TestHost.start();
  const { ada, ben, path } = await startedGame(host, {
    clock: { seconds: 60 },
    pie: true,
    randomStart: true,
  });
  const race = await startedGame(host, { game: '2048', capacity: 2 });
  const games = [
    await ada.ok('/games', { game: '2048' }),
    await ada.ok(`${path}/moves`, { ply: 0, move: 1 }),
    await ada.ok(`${path}/greet`, { say: 'oops' }),
    await ada.ok(`${path}/offer`, { kind: 'takeback' }),
    await ben.ok(`${path}/decline`, { kind: 'takeback' }),
    await race.ada.ok(`${race.path}/resign`, {}),
    await race.ben.ok(`${race.path}/resign`, {}),
  ];
  const own = { games, unseen: [], time: 1 };
  expect(unwrap(parseDocument(OWN_GAMES_DOCUMENT, documentText(OWN_GAMES_DOCUMENT, own)))).toEqual(
    own,
  );
});

test('an offer waits for the other player, and an end is news once', async () => {
  const host = await TestHost.start();
  const { ada, ben, path } = await startedGame(host);
  const offered = await ada.ok(`${path}/offer`, { kind: 'draw' });
  expect([awaits(offered, 1), describeStage(offered, 1)]).toEqual([true, 'Draw?']);
  const over = await ben.ok(`${path}/resign`, {});
  const again = await ben.ok(`${path}/rematch`, {});
  expect([awaits(again, 0), awaits(again, 1), describeStage(again, 0)]).toEqual([
    true,
    false,
    'Rematch?',
  ]);
  expect(newsIn([offered], [over], () => false).map((game) => describeEnd(game, 0))).toEqual([
    'Ben resigned. You won.',
  ]);
  expect([newsIn([over], [again], () => false), newsIn([], [over], () => true)]).toEqual([[], []]);

  const other = await startedGame(host);
  const [playing, off] = [await ada.ok(other.path), await other.ben.ok(`${other.path}/abort`, {})];
  expect(newsIn([playing], [off], () => false).map((game) => describeEnd(game, 0))).toEqual([
    'Your game with Ben was called off.',
  ]);
});
