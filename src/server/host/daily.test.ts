// The daily leaderboard's routes.
import { expect, test } from 'vitest';
import { dailyMoves } from '../../../testing/daily.js';
import { refusalOf, TestHost } from '../../../testing/host.js';
import { unwrap } from '../../core/result.js';
import { record2048, replay2048 } from '../../games/2048/rules/record.js';
import { removeName, removePlayer } from './owner.js';
import { bestScores, removeEntry } from './store/daily-scores.js';
import { Database } from './store/database.js';

/** A test host's clock starts at 08:00 UTC on this day. */
const DAY = '2027-01-15';
const BOARD = `/daily/${DAY}`;
const SCORES = `${BOARD}/scores`;
const [WHOLE, SHORT] = [dailyMoves(DAY), dailyMoves(DAY, 30)];

test('scores come from a replay, equal ones share a rank, and a player has one a day', async () => {
  const host = await TestHost.start();
  const [ada, ben, cy] = await Promise.all(
    ['Ada', 'Ben', 'Cy'].map((name, index) => host.caller(index).named(name)),
  );
  const { seed, top } = await host.caller().ok(BOARD);
  expect(top).toEqual([]);
  const [low, high] = [SHORT, WHOLE].map(
    (moves) => unwrap(replay2048(record2048(4, seed, moves))).state.score,
  );
  expect(await ada!.ok(SCORES, { moves: SHORT })).toEqual({ score: low, rank: 1 });
  const twice = await Promise.all([1, 2].map(() => ben!.ok(SCORES, { moves: WHOLE })));
  expect(twice).toEqual([1, 2].map(() => ({ score: high, rank: 1 })));
  await host.pass(1);
  expect(await cy!.ok(SCORES, { moves: WHOLE })).toEqual({ score: high, rank: 1 });
  expect(refusalOf(await ada!.post(SCORES, { moves: WHOLE }))).toBe('409 already-entered');
  expect(await ada!.ok(BOARD)).toEqual({
    seed,
    top: [
      { name: 'Ben', score: high, rank: 1 },
      { name: 'Cy', score: high, rank: 1 },
      { name: 'Ada', score: low, rank: 3, isOwn: true },
    ],
    entries: 3,
    own: { score: low, rank: 3 },
  });
  expect((await ada!.ok('/daily/2027-01-14')).top).toEqual([]);
});

test('a forged score is refused, and costs its sender nothing', async () => {
  const host = await TestHost.start();
  const ada = await host.caller().named('Ada');
  const forgeries = [
    [{ moves: SHORT, score: 99_999 }, '400 wrong-score'],
    [{ score: 99_999 }, '400 bad-request'],
    [{ moves: 'L'.repeat(99) }, '400 illegal-move'],
    [{ moves: 'LUX' }, '400 illegal-move'],
    [{ moves: dailyMoves('2027-01-14') }, '400 illegal-move'],
    [{ moves: dailyMoves(DAY, 251) }, '413 too-large'],
  ] as const;
  for (const [body, refusal] of forgeries)
    expect(refusalOf(await ada.post(SCORES, body))).toBe(refusal);
  expect(refusalOf(await host.caller().post(SCORES, { moves: SHORT }))).toBe('401 bad-token');
  expect((await ada.ok(BOARD)).entries).toBe(0);
  expect((await ada.ok(SCORES, { moves: WHOLE })).rank).toBe(1);
});

test('a day opens once it has begun somewhere on Earth', async () => {
  const host = await TestHost.start();
  const ada = await host.caller().named('Ada');
  const next = '/daily/2027-01-16';
  await host.pass(2 * 3_600_000 - 1);
  expect(refusalOf(await ada.send(next))).toBe('404 not-begun');
  expect(refusalOf(await ada.post(`${next}/scores`, { moves: '' }))).toBe('404 not-begun');
  await host.pass(1);
  expect((await ada.send(next)).status).toBe(200);
  expect(refusalOf(await ada.send('/daily/2027-02-30'))).toBe('400 bad-date');
});

test('the owner removes a score for good, and a name or a player from the list', async () => {
  const host = await TestHost.start();
  const players = await Promise.all(
    ['Ada', 'Ben', 'Rude'].map((name) => host.caller().named(name)),
  );
  for (const [index, player] of players.entries())
    await player.ok(SCORES, { moves: dailyMoves(DAY, 90 - 30 * index) });
  const database = await Database.open(host.settings.database, () => undefined);
  const [ada, ben] = await bestScores(database, DAY, 2);
  expect([await removeEntry(database, ada!.id), await removeEntry(database, 'x')]).toEqual([
    true,
    false,
  ]);
  await removePlayer(database, ben!.player);
  await removeName(database, 'rude');
  await database.close();
  expect(await players[0]!.ok(BOARD)).toMatchObject({
    top: [{ name: 'Player', rank: 1 }],
    entries: 1,
    own: null,
  });
  const again = await players[0]!.post(SCORES, { moves: dailyMoves(DAY, 90) });
  expect(refusalOf(again)).toBe('409 already-entered');
});
