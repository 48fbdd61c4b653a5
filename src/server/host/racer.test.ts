// A racer's board against a real host: ahead of the network, and healed after a reload.
import { expect, test } from 'vitest';
import { eventually, startedGame, TestHost, type Caller } from '../../../testing/host.js';
import { unwrap } from '../../core/result.js';
import { GAME_2048 } from '../../games/2048/rules/game.js';
import { Racer, standings } from '../../games/2048/online/racer.js';
import type { RaceView } from '../../online/protocol.js';
import { COUNTDOWN_MS } from '../../games/2048/online/race.js';

async function startedRace() {
  const host = await TestHost.start();
  const game = await startedGame(host, { game: '2048', capacity: 2 });
  await host.pass(COUNTDOWN_MS);
  return game;
}

/** The first seat's board in a new window, whose requests fail while `isCut`. */
async function openWindow(player: Caller, id: string, draft?: string) {
  const network = { isCut: false };
  const client = player.client((url, request) =>
    network.isCut ? Promise.reject(new TypeError('fetch failed')) : fetch(url, request),
  );
  const race = unwrap(await client.game(id)) as RaceView;
  const racer = new Racer(race, 0, { client, draft, onChange: () => {} });
  const play = (count: number, choice = 0) => {
    for (let move = 0; move < count; move++)
      unwrap(racer.move(GAME_2048.legalMoves(racer.timeline!.state).at(choice)!));
    return racer.timeline!.moves;
  };
  return { client, racer, network, play };
}

test('moves made with no network outlive a reload, and a window without them fetches them', async () => {
  const { ada, ben, id, path } = await startedRace();
  const hosted = async () => (await ada.ok(`${path}/runs/0`)).moves;
  const first = await openWindow(ada, id);
  first.network.isCut = true;
  const draft = first.play(6);
  first.client.close();
  expect([first.racer.unsent, await hosted()]).toEqual([6, '']);

  expect((await openWindow(ada, id, draft)).racer.timeline!.moves).toBe(draft);
  await eventually(hosted).toBe(draft);

  const { racer, play } = await openWindow(ada, id);
  await eventually(() => racer.timeline?.moves).toBe(draft);
  const moves = play(3);
  expect(racer.kept('today')).toBeNull();
  await ben.ok(`${path}/resign`, {});
  expect(await racer.stop()).toMatchObject({ value: { status: 'over', runs: [{ moves }, {}] } });
  expect(racer.kept('today')).toMatchObject({ record: { moves }, players: [{ name: 'Ada' }] });
});

test('a race that ends with moves unsent has the host’s score on the board and in the history', async () => {
  const { ada, ben, id, path } = await startedRace();
  const { racer, network, play } = await openWindow(ada, id);
  const counted = play(4);
  await eventually(async () => (await ada.ok(path)).runs[0].ply).toBe(4);
  network.isCut = true;
  const draft = play(20);
  await ada.ok(`${path}/resign`, {});
  const over = await ben.ok(`${path}/resign`, {});
  racer.follow(over);
  for (const each of [racer, (await openWindow(ada, id, draft)).racer]) {
    expect(each.kept('today')).toMatchObject({
      record: { moves: counted },
      players: [{ score: over.runs[0].score }],
    });
    expect([each.timeline!.moves, each.uncounted]).toEqual([counted, 20]);
  }
});

test('of two windows that play one seat, the later takes over the moves of the first', async () => {
  const { ada, id, path } = await startedRace();
  const [first, second] = [await openWindow(ada, id), await openWindow(ada, id)];
  const moves = first.play(2);
  await eventually(async () => (await ada.ok(`${path}/runs/0`)).moves).toBe(moves);
  expect(second.play(3, -1).startsWith(moves)).toBe(false);
  await eventually(() => second.racer.timeline!.moves).toBe(moves);
});

test('equal scores share a place', () => {
  expect(standings([8, 20, 8, 4]).map(({ seat, place }) => `${place}: ${seat}`)).toEqual([
    '1: 1',
    '2: 0',
    '2: 2',
    '4: 3',
  ]);
});
