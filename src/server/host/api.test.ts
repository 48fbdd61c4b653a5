import { describe, expect, test, vi } from 'vitest';
import { eventually, refusalOf, startedGame, TestHost } from '../../../testing/host.js';
import { unwrap } from '../../core/result.js';
import { GAME_2048 } from '../../games/2048/rules/game.js';
import { replay2048 } from '../../games/2048/rules/record.js';
import { leaderOf, legalPits } from '../../games/mancala/rules/position.js';
import { replayMancala } from '../../games/mancala/rules/record.js';
import { INVITATION_LIFE_MS, UNPLAYED_GAME_LIFE_MS } from '../../online/limits.js';
import { COUNTDOWN_MS, LAST_MOVES_MS } from '../../games/2048/online/race.js';
import { Games } from './games.js';
import { RECONNECT_MS } from './heartbeat.js';

describe('Mancala', () => {
  test('is played to its end, and a watcher hears every version', async () => {
    const host = await TestHost.start();
    const [ada, ben] = [await host.caller(0).named('Ada'), await host.caller(1).named('<b>Ben')];
    const invitation = await ada.ok('/games', {
      game: 'mancala',
      first: 'you',
      rules: { stones: 2 },
    });
    expect(invitation).toMatchObject({ status: 'waiting', seats: [null, 'Ada'], result: null });
    const path = `/games/${invitation.id}`;
    const { socket, heard } = host.caller(1).socket();
    socket.emit('watch', invitation.id);
    await eventually(() => heard['game']).toEqual([invitation]);

    let game = await ben.ok(`${path}/join`, {});
    expect(game).toMatchObject({ status: 'playing', seats: ['<b>Ben', 'Ada'], turn: 0 });
    const versions = [invitation, game];
    while (game.status === 'playing') {
      const [move] = legalPits(unwrap(replayMancala(game.record)).state);
      const ply = game.record.moves.length;
      game = await [ben, ada][game.turn]!.ok(`${path}/moves`, { ply, move });
      versions.push(game);
      await eventually(() => heard['game']!.at(-1)).toEqual(game);
    }
    const winner = { south: 0, north: 1, none: null }[
      leaderOf(unwrap(replayMancala(game.record)).state) ?? 'none'
    ];
    expect(game.result).toEqual({ winner, reason: 'stones' });
    expect([...new Map(heard['game']!.map((each) => [each.version, each])).values()]).toEqual(
      versions,
    );
    expect(await host.caller().ok(path)).toEqual(game);
    expect(JSON.stringify(versions)).not.toContain(ada.identity!.token);
    expect(host.logged).toEqual([]);
  });

  test('a bad or stale request is refused with a code, and changes nothing', async () => {
    const host = await TestHost.start();
    const { ada, ben, path } = await startedGame(host);
    const eve = await host.caller().named('Eve');
    const game = await ada.ok(`${path}/moves`, { ply: 0, move: 3 });
    const moves = `${path}/moves`;
    const refusals = [
      [host.caller().post(moves, { ply: 1, move: 1 }), '401 bad-token'],
      [eve.post(moves, {}, { authorization: 'Bearer nobody' }), '401 bad-token'],
      [eve.post(moves, { ply: 1, move: 1 }), '403 no-seat'],
      [eve.post(`${path}/resign`), '403 no-seat'],
      [eve.post(`${path}/join`), '409 full'],
      [ben.post(moves, { ply: 1, move: 1 }), '409 not-your-turn'],
      [ben.post(moves, { ply: 0, move: 3 }), '409 stale'],
      [ada.post(moves, { ply: 0, move: 2 }), '409 stale'],
      [ada.post(moves, { ply: 2, move: 2 }), '409 stale'],
      [ada.post(moves, { ply: 1, move: 3 }), '400 illegal-move'],
      [ada.post(moves, { ply: 1, move: 7 }), '400 illegal-move'],
      [ada.post(moves, { ply: '1', move: 1 }), '400 bad-request'],
      [ada.post(moves, null), '400 bad-request'],
      [ada.send(moves, { method: 'POST', body: '{"ply":' }), '400 bad-request'],
      [ada.post(`${path}/run`, { ply: 0, moves: 'L' }), '400 wrong-game'],
      [ada.post(`${path}/greet`, { say: 'my own words' }), '400 bad-request'],
      [ben.post(`${path}/swap`), '409 no-swap'],
      [ada.post('/games/0123456789abcdef/join'), '404 not-found'],
      [ada.send("/games/'%20or%201=1%00"), '404 not-found'],
      [ada.send('/codes/%00'), '404 not-found'],
      [ada.send('/nothing'), '404 not-found'],
      [ada.post('/games', { game: 'chess' }), '400 bad-request'],
      [ada.post('/games', { game: 'mancala', rules: { wild: true } }), '400 bad-request'],
      [ada.post('/players', { name: ' ' }), '400 empty-name'],
      [ada.post('/players', { name: 'a\0' }), '400 bad-name'],
      [ada.post('/players', { name: 'a'.repeat(41) }), '400 long-name'],
    ] as const;
    for (const [answer, wanted] of refusals) expect.soft(refusalOf(await answer)).toBe(wanted);
    expect(await ada.ok(moves, { ply: 0, move: 3 })).toEqual(game);
    expect(await ada.ok(`${path}/join`, {})).toEqual(game);
    expect(await eve.ok(path)).toEqual(game);

    expect((await ben.ok(`${path}/resign`, {})).result).toEqual({ winner: 0, reason: 'resign' });
    expect(refusalOf(await ada.post(moves, { ply: 1, move: 1 }))).toBe('409 game-over');
    expect(host.logged).toEqual([]);
  });

  test('a field that would be passed over is refused by name', async () => {
    const { ada, path } = await startedGame(await TestHost.start());
    const bodies = [
      ['/games', { game: 'mancala', rules: {}, stones: 6 }, 'stones'],
      ['/games', { game: 'mancala', clock: { seconds: 60, increments: 2 } }, 'clock.increments'],
      ['/games', { game: 'mancala', seconds: 60 }, 'seconds'],
      ['/games', { game: '2048', size: 5 }, 'size'],
      ['/games', { game: '2048', clock: { seconds: 60 } }, 'clock'],
      [`${path}/resign`, { unbegan: true }, 'unbegan'],
      [`${path}/offer`, { kind: 'draw', plies: 4 }, 'plies'],
      [`${path}/accept`, { kind: 'draw', ply: 4 }, 'ply'],
      [`${path}/rematch`, { rules: { stones: 6 } }, 'rules'],
      [`${path}/join`, { seat: 0 }, 'seat'],
      [`${path}/start`, { seconds: 60 }, 'seconds'],
      ['/daily/2027-01-15/scores', { moves: '', points: 4 }, 'points'],
    ] as const;
    for (const [route, body, field] of bodies) {
      const answer = await ada.post(route, body);
      expect.soft(refusalOf(answer)).toBe('400 bad-request');
      expect
        .soft(answer.body.error?.message)
        .toContain(`"${field}" is wrong (there is no such field`);
    }
    expect((await ada.ok('/players/me/games')).games).toMatchObject([{ version: 2 }]);
  });

  test('either player can call it off until both have moved', async () => {
    const host = await TestHost.start();
    const [first, second] = [await startedGame(host), await startedGame(host)];
    for (const { ada, path } of [first, second]) await ada.ok(`${path}/moves`, { ply: 0, move: 1 });
    expect(await first.ben.ok(`${first.path}/abort`, {})).toMatchObject({
      status: 'over',
      result: { winner: null, reason: 'cancelled' },
      series: { wins: [0, 0], draws: 0 },
    });
    await second.ben.ok(`${second.path}/moves`, { ply: 1, move: 1 });
    expect(refusalOf(await second.ada.post(`${second.path}/abort`))).toBe('409 under-way');
  });

  test('a rematch that was called off can be offered again', async () => {
    const { ada, ben, path } = await startedGame(await TestHost.start());
    await ada.ok(`${path}/resign`, {});
    const agree = async () => {
      await ada.ok(`${path}/offer`, { kind: 'rematch' });
      return `/games/${(await ben.ok(`${path}/rematch`, {})).next}`;
    };
    await ben.ok(`${await agree()}/abort`, {});
    expect(await ada.ok(await agree())).toMatchObject({
      status: 'playing',
      series: { number: 2, wins: [1, 0] },
    });
  });

  test('of six moves sent at once for one turn, exactly one is taken', async () => {
    const host = await TestHost.start({}, 2);
    for (let round = 0; round < 3; round++) {
      const { ada, path } = await startedGame(host);
      const answers = await Promise.all(
        [1, 2, 3, 4, 5, 6].map((move) =>
          Object.assign(host.caller(move), { identity: ada.identity }).post(`${path}/moves`, {
            ply: 0,
            move,
          }),
        ),
      );
      const statuses = answers.map(({ status }) => status);
      expect(statuses.toSorted((a, b) => a - b)).toEqual([200, 409, 409, 409, 409, 409]);
      const moves = String(statuses.indexOf(200) + 1);
      expect(await ada.ok(path)).toMatchObject({ version: 3, record: { moves } });
    }
  });

  test('of six who join at once, one gets the seat', async () => {
    const host = await TestHost.start({}, 2);
    const { id } = await (await host.caller().named('Ada')).ok('/games', { game: 'mancala' });
    const guests = await Promise.all([1, 2, 3, 4, 5, 6].map((n) => host.caller(n).named(`G${n}`)));
    const answers = await Promise.all(guests.map((guest) => guest.post(`/games/${id}/join`)));
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    const listed = await Promise.all(guests.map((guest) => guest.ok('/players/me/games')));
    expect(listed.map(({ games }) => games.length)).toEqual(
      answers.map(({ status }) => Number(status === 200)),
    );
  });

  test('a rematch is one new game, in which the other player starts', async () => {
    const { ada, ben, id, path } = await startedGame(await TestHost.start());
    await ben.ok(`${path}/resign`, {});
    await Promise.all([ada, ben, ada, ben].map((player) => player.ok(`${path}/rematch`, {})));
    const { next } = await ada.ok(path);
    expect((await ada.ok('/players/me/games')).games).toMatchObject([
      { id: next, status: 'playing', seats: ['Ben', 'Ada'], series: { number: 2, wins: [0, 1] } },
      { id, status: 'over' },
    ]);
  });

  test('an invitation that is sent twice under one key is one game', async () => {
    const host = await TestHost.start();
    const [ada, ben] = [await host.caller(0).named('Ada'), await host.caller(1).named('Ben')];
    const [first, again, other] = await Promise.all(
      [ada, ada, ben].map((by) =>
        by.post('/games', { game: 'mancala' }, { 'idempotency-key': 'k' }),
      ),
    );
    expect(again!.body).toEqual(first!.body);
    expect(other!.body.seats).toEqual(['Ben', null]);
  });
});

describe('clocks', () => {
  const clock = { seconds: 60, increment: 2 };

  test('the host ends a game on time unasked, and a late move does not count', async () => {
    const host = await TestHost.start();
    const watched = await startedGame(host, { clock });
    const late = await startedGame(host, { clock });
    const { socket, heard } = watched.ada.socket();
    socket.emit('watch', watched.id);
    await host.pass(10_000);
    const moved = await watched.ada.post(`${watched.path}/moves`, { ply: 0, move: 1 });
    expect(moved.body.clock.left).toEqual([52_000, 60_000]);
    expect(moved.body.clock.deadline - Number(moved.headers.get('tiltsow-time'))).toBe(60_000);

    await host.pass(60_000);
    const answer = await late.ada.post(`${late.path}/moves`, { ply: 0, move: 1 });
    expect(refusalOf(answer)).toBe('409 game-over');
    expect(await late.ada.ok(late.path)).toMatchObject({ result: { winner: 1, reason: 'time' } });
    await eventually(() => heard['game']!.at(-1)).toMatchObject({
      result: { winner: 0, reason: 'time' },
      clock: { left: [52_000, 0], deadline: null },
    });
  });

  test('stand still while the host is down', async () => {
    const host = await TestHost.start();
    const { ada, path } = await startedGame(host, { clock });
    await host.pass(59_000);
    await host.stop();
    host.wall += 3_600_000;
    await host.restart();
    const { body, headers } = await ada.send(path);
    expect(body.clock.deadline - Number(headers.get('tiltsow-time'))).toBe(1000 + RECONNECT_MS);
    await host.pass(1000 + RECONNECT_MS - 1);
    expect((await ada.ok(`${path}/moves`, { ply: 0, move: 1 })).clock.left).toEqual([2001, 60_000]);
  });

  test('stand still while the machine sleeps', async () => {
    const host = await TestHost.start();
    const { ada, path } = await startedGame(host, { clock });
    host.wall += 3_600_000;
    expect((await ada.ok(`${path}/moves`, { ply: 0, move: 1 })).clock.left).toEqual([
      62_000, 60_000,
    ]);
  });
});

test('a move is judged on the latest game, whichever process wrote that', async () => {
  const { ada, ben, path } = await startedGame(await TestHost.start({}, 2));
  await ada.ok(`${path}/moves`, { ply: 0, move: 3 });
  await ben.ok(`${path}/greet`, { say: 'nice' });
  expect(await ada.ok(`${path}/moves`, { ply: 1, move: 1 })).toMatchObject({
    greeting: { say: 'nice' },
  });
  await ben.ok(`${path}/moves`, { ply: 2, move: 6 });
  await ada.ok(`${path}/moves`, { ply: 3, move: 4 });
  await ada.ok(`${path}/resign`, {});
  expect(refusalOf(await ben.post(`${path}/moves`, { ply: 4, move: 1 }))).toBe('409 game-over');
});

test('an invitation is found by its code and in the lobby, until it expires', async () => {
  const host = await TestHost.start();
  const [ada, ben] = [await host.caller(0).named('Ada'), host.caller(1)];
  await ada.ok('/games', { game: 'mancala' });
  const left = await ada.ok('/games', { game: '2048', listed: true });
  await host.pass(1);
  const game = await ada.ok('/games', { game: 'mancala', listed: true });
  expect(game.code).toMatch(/^\d{8}$/);
  expect(await ben.ok(`/codes/${game.code}`)).toEqual(game);
  expect(await ben.ok('/lobby')).toEqual({ waiting: [game, left], playing: [] });

  const { socket, heard } = ada.socket();
  socket.emit('watch', game.id, ada.identity!.token);
  await eventually(() => heard['presence']!.at(-1)?.players).toEqual([ada.identity!.id]);
  await host.pass(600_000);
  expect((await ben.ok('/lobby')).waiting).toEqual([game]);

  await host.pass(INVITATION_LIFE_MS);
  await eventually(() => heard['game']!.at(-1).result).toEqual({ winner: null, reason: 'expired' });
  expect(refusalOf(await ben.send(`/codes/${game.code}`))).toBe('404 not-found');
  expect((await ben.ok('/lobby')).waiting).toEqual([]);
  await host.pass(UNPLAYED_GAME_LIFE_MS);
  await eventually(async () => (await ben.send(`/games/${game.id}`)).status).toBe(404);
});

test('a dropped connection shows to the other player, and a spectator never does', async () => {
  const host = await TestHost.start();
  const { ada, ben, id } = await startedGame(host);
  const [adas, bens, bensOther, eves] = [ada, ben, ben, await host.caller().named('Eve')].map(
    (who) => {
      const opened = who.socket();
      opened.socket.emit('watch', id, who.identity!.token);
      return opened;
    },
  );
  const present = () => adas!.heard['presence']!.toSorted((a, b) => a.at - b.at).at(-1)?.players;
  const both = [ada.identity!.id, ben.identity!.id].sort();
  await eventually(present).toEqual(both);
  await eventually(() => eves!.heard['presence']).not.toEqual([]);
  bens!.socket.io.engine.close();
  bensOther!.socket.emit('unwatch', id);
  await eventually(present).toEqual([ada.identity!.id]);
  bensOther!.socket.emit('watch', id, ben.identity!.token);
  await eventually(present).toEqual(both);
  expect(new Set(eves!.heard['presence']!.flatMap(({ players }) => players))).toEqual(
    new Set(both),
  );
});

test('processes with no Redis between them still pass moves on, and say that they are late', async () => {
  const host = await TestHost.start({ redis: undefined }, 2);
  const { ada, ben, id, path } = await startedGame(host);
  const { socket, heard } = ben.socket();
  socket.emit('watch', id);
  await eventually(() => heard['game']).toHaveLength(1);
  const game = await ada.ok(`${path}/moves`, { ply: 0, move: 1 });
  await host.pass(1000);
  await eventually(() => heard['game']!.at(-1)).toEqual(game);
  expect(heard['health']!.at(-1)).toEqual({ database: true, push: false });
});

test('a race hides its seed until the countdown, replays every move, and ends on time', async () => {
  const host = await TestHost.start();
  const [ada, ben, cy] = await Promise.all(
    ['Ada', 'Ben', 'Cy'].map((name, n) => host.caller(n).named(name)),
  );
  const { id } = await ada!.ok('/games', { game: '2048' });
  const path = `/games/${id}`;
  expect(refusalOf(await ada!.post(`${path}/start`))).toBe('409 alone');
  await ben!.ok(`${path}/join`, {});
  await ben!.ok(`${path}/resign`, {});
  expect((await ben!.ok('/players/me/games')).games).toEqual([]);
  await ben!.ok(`${path}/join`, {});
  expect(JSON.stringify(await cy!.ok(`${path}/join`, {}))).not.toContain('seed');
  expect(refusalOf(await ben!.post(`${path}/start`))).toBe('403 not-inviter');
  const { record, startsAt, endsAt } = await ada!.ok(`${path}/start`, {});
  expect(endsAt - startsAt).toBe(180_000);

  let { state } = unwrap(replay2048(record));
  let moves = '';
  while (moves.length < 20) {
    const [direction] = GAME_2048.legalMoves(state);
    state = unwrap(GAME_2048.play(state, direction!)).state;
    moves += GAME_2048.letterOf(direction!);
  }
  const run = `${path}/run`;
  expect(refusalOf(await ben!.post(run, { ply: 0, moves }))).toBe('409 too-early');
  await host.pass(COUNTDOWN_MS);
  await Promise.all(
    [ada, ben, cy].map((racer) => racer!.ok(run, { ply: 0, moves: moves.slice(0, 1) })),
  );
  expect(refusalOf(await ben!.post(run, { ply: 2, moves: 'L' }))).toBe('409 stale');
  expect(refusalOf(await ben!.post(run, { ply: 1, moves: 'L'.repeat(99) }))).toBe(
    '400 illegal-move',
  );
  expect(refusalOf(await ben!.post(run, { ply: 0, moves: 'L'.repeat(10_001) }))).toBe(
    '413 too-large',
  );
  const { runs } = await ben!.ok(run, { ply: 0, moves, score: 99_999 });
  expect(runs[1]).toEqual({ grid: state.grid, score: state.score, ply: 20, done: false });
  expect(await ben!.ok(`${path}/runs/1`)).toEqual({ ...record, moves });

  await host.pass(180_000 + LAST_MOVES_MS);
  expect(refusalOf(await ada!.post(run, { ply: 0, moves }))).toBe('409 game-over');
  expect(await ada!.ok(path)).toMatchObject({
    result: { winner: 1, reason: 'score' },
    runs: [{}, { moves }, {}],
  });

  for (const racer of [cy, ada, ben]) await racer!.ok(`${path}/rematch`, {});
  const again = await ada!.ok(`/games/${(await ada!.ok(path)).next}`);
  expect(again).toMatchObject({
    status: 'playing',
    seats: ['Cy', 'Ada', 'Ben'],
    series: { wins: [0, 0, 1] },
  });
  expect(again.record.seed).not.toBe(record.seed);
});

test('a next race that was withdrawn gives way to another', async () => {
  const host = await TestHost.start();
  const { ada, ben, path } = await startedGame(host, { game: '2048', capacity: 2 });
  for (const racer of [ada, ben]) await racer.ok(`${path}/resign`, {});
  const withdrawn = (await ada.ok(`${path}/rematch`, {})).next;
  await ada.ok(`/games/${withdrawn}/resign`, { unbegun: true });
  const { next } = await ben.ok(`${path}/rematch`, {});
  expect((await ada.ok(`${path}/rematch`, {})).next).toBe(next);
  expect(await ada.ok(`/games/${next}`)).toMatchObject({
    status: 'playing',
    seats: ['Ben', 'Ada'],
  });
});

test('copies of a slow write wait for it, and cost the database nothing', async () => {
  const { ada, ben, path } = await startedGame(await TestHost.start({}, 1));
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const act = vi.spyOn(Games.prototype, 'act');
  act.mockImplementationOnce(async function (this: Games, ...args) {
    await held;
    return this.act(...args);
  });
  const move = (by = ada) =>
    by.post(`${path}/moves`, { ply: 0, move: 1 }, { 'idempotency-key': 'k' });
  const copies = [move()];
  await eventually(() => act.mock.calls.length).toBe(1);
  copies.push(move(), move());
  expect(refusalOf(await move(ben))).toBe('409 not-your-turn');
  expect(act).toHaveBeenCalledTimes(2);
  release();
  const answers = await Promise.all(copies);
  expect(answers.map(({ body }) => body.record.moves)).toEqual(['1', '1', '1']);
});
