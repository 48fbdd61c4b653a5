// A game for two that the host has never heard of is played on it, from its description alone.
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import {
  eventually,
  refusalOf,
  startedGame,
  TestHost,
  type Caller,
} from '../../../testing/host.js';
import { MemoryWorld } from '../../../testing/memory-ports.js';
import { NIM } from '../../../testing/toy-game.js';
import { documentText, parseDocument } from '../../core/document.js';
import { unwrap } from '../../core/result.js';
import { registerGame } from '../../games/registry.js';
import { LiveSession } from '../../online/match/live-session.js';
import { OWN_GAMES_DOCUMENT } from '../../online/own-games.js';
import type { MatchView } from '../../online/protocol.js';
import { describeEnd, describeStage, describeTerms, titleOf } from '../../online/summary.js';
import { matchSave } from '../../play/match.js';

beforeEach(() => registerGame(NIM));

async function open(player: Caller, id: string) {
  const [client, world] = [player.client(), new MemoryWorld()];
  const outbox = { read: () => [], update() {}, onRefused: (text: string) => expect.fail(text) };
  const ports = world.ports(matchSave(NIM));
  const session = new LiveSession(await player.ok(`/games/${id}`), client, ports, outbox);
  client.watch(id, { onGame: (view) => session.take(view as MatchView) });
  const play = async (move: number) => {
    await eventually(() => session.mover?.kind).toBe('local');
    unwrap(session.move(move));
    await client.written();
  };
  return { session, world, play };
}

test('with clocks, a swap, a take-back and a restart, to a result that is kept', async () => {
  const host = await TestHost.start();
  const wanted = { game: 'nim', rules: { heap: 5 }, pie: true, clock: { seconds: 60 } };
  const { ada, ben, id, path } = await startedGame(host, wanted);
  const [first, second] = [await open(ada, id), await open(ben, id)];
  await first.play(2);
  await eventually(() => second.session.canSwap).toBe(true);
  unwrap(second.session.swap());
  await first.play(2);
  unwrap(await first.session.offer('takeback'));
  await ben.ok(`${path}/accept`, { kind: 'takeback' });
  expect(refusalOf(await ada.post(`${path}/moves`, { ply: 1, move: 3 }))).toBe('400 illegal-move');
  await first.play(1);
  await host.stop();
  await host.restart();
  await second.play(2);

  const game = await ada.ok(path);
  expect(game).toMatchObject({
    seats: ['Ben', 'Ada'],
    record: { game: 'nim', moves: '212', swapped: true },
    result: { winner: 0, reason: 'stones' },
    series: { number: 1, wins: [1, 0] },
  });
  expect([
    titleOf(game),
    describeTerms(game),
    describeStage(game, 1),
    describeEnd(game, 0),
  ]).toEqual([
    'Live Nim',
    'a heap of 5 · 1 minute each',
    'You lost',
    'Your game with Ada is over. You won.',
  ]);
  for (const { world } of [first, second])
    await eventually(() => [...world.games.values()]).toMatchObject([{ record: game.record }]);
  const own = { games: (await ada.ok('/players/me/games')).games, unseen: [], time: 0 };
  const stored = parseDocument(OWN_GAMES_DOCUMENT, documentText(OWN_GAMES_DOCUMENT, own));
  expect(unwrap(stored).games).toEqual([game]);
});

test('a loss on time, and a rematch on the same random start with the other player first', async () => {
  const host = await TestHost.start();
  const wanted = { game: 'nim', randomStart: true, clock: { seconds: 5 } };
  const { ada, ben, path } = await startedGame(host, wanted);
  await host.pass(6000);
  await eventually(async () => (await ada.ok(path)).result).toEqual({ winner: 1, reason: 'time' });
  await ada.ok(`${path}/rematch`, {});
  const { next, record } = await ben.ok(`${path}/rematch`, {});
  expect(record.start).toMatch(/^\d+$/);
  expect(await ada.ok(`/games/${next}`)).toMatchObject({
    seats: ['Ben', 'Ada'],
    record: { start: record.start },
    series: { number: 2, wins: [1, 0] },
  });
});

test("another game's rule, and a fair start that the game lacks, are refused by name", async () => {
  const ada = await (await TestHost.start()).caller().named('Ada');
  const refusal = async (wanted: object) => (await ada.post('/games', wanted)).body.error.message;
  expect(await refusal({ game: 'nim', rules: { stones: 4 } })).toContain('"rules.stones"');
  const plain = { ...NIM, name: 'plain', drawStart: undefined };
  onTestFinished(registerGame(plain));
  expect(await refusal({ game: 'plain', randomStart: true })).toMatch(
    /"randomStart".*no such option/,
  );
});

test('a client that lacks the game leaves it out of its lists', async () => {
  const ada = await (await TestHost.start()).caller().named('Ada');
  for (const game of ['nim', 'mancala']) await ada.ok('/games', { game, listed: true });
  const client = ada.client(async (url, request) => {
    const response = await fetch(url, request);
    return new Response((await response.text()).replaceAll('"nim"', '"chess"'), response);
  });
  for (const games of [unwrap(await client.myGames()), unwrap(await client.lobby()).waiting])
    expect(games).toMatchObject([{ game: 'mancala' }]);
});
