// Host time against the system's clock and the calendar.
import { expect, test } from 'vitest';
import { eventually, startedGame, TestHost } from '../../../testing/host.js';
import { INVITATION_LIFE_MS, QUOTAS } from '../../online/limits.js';
import { TIME_HEADER } from '../../online/protocol.js';
import { LEAVING_MS } from './games.js';
import { RECONNECT_MS } from './heartbeat.js';

const HOUR = 3_600_000;

test.each(['runs', 'is stopped'])(
  'a clock keeps its time when the system’s is set back while the host %s',
  async (state) => {
    let ticks = 0;
    const host = await TestHost.start({ ticks: () => ticks }, 1);
    const { ada, path } = await startedGame(host, { clock: { seconds: 5 } });
    const left = async () => {
      const { body, headers } = await ada.send(path);
      return body.clock.deadline - Number(headers.get(TIME_HEADER));
    };
    if (state !== 'runs') await host.stop();
    host.wall -= HOUR;
    if (state !== 'runs') await host.restart();
    const expected = state === 'runs' ? 5000 : 5000 + RECONNECT_MS;
    expect(await left()).toBe(expected);
    ticks += 2000;
    host.wall += 2000;
    expect(await left()).toBe(expected - 2000);
  },
);

test('while the host is off, invitations expire by the calendar, and games wait', async () => {
  const host = await TestHost.start({ quotas: { ...QUOTAS, openGames: 3 } }, 1);
  const { ada, path } = await startedGame(host);
  const invited = [
    await ada.ok('/games', { game: 'mancala' }),
    await ada.ok('/games', { game: '2048' }),
  ];
  const reasonsAfter = async (milliseconds: number) => {
    await host.stop();
    host.wall += milliseconds;
    await host.restart();
    return Promise.all(
      invited.map(async ({ id }) => (await ada.ok(`/games/${id}`)).result?.reason),
    );
  };
  expect(await reasonsAfter(INVITATION_LIFE_MS - 1)).toEqual([undefined, undefined]);
  expect(await reasonsAfter(120 * 24 * HOUR)).toEqual(['expired', 'expired']);
  expect((await ada.ok(path)).status).toBe('playing');
  await ada.ok('/games', { game: 'mancala' });
});

test('in a timed game an offer lapses when its maker leaves, but not when they reload', async () => {
  const host = await TestHost.start();
  const { ada, ben, id, path } = await startedGame(host, { clock: { seconds: 600 } });
  await ada.ok(`${path}/moves`, { ply: 0, move: 1 });
  await ben.ok(`${path}/moves`, { ply: 1, move: 1 });
  await ben.ok(`${path}/resign`, {});
  const bens = ben.socket();
  bens.socket.emit('watch', id);
  const untilPresent = (players: string[]) =>
    eventually(() => bens.heard['presence']!.at(-1)?.players).toEqual(players);
  const visit = async () => {
    const { socket } = ada.socket();
    socket.emit('watch', id, ada.identity!.token);
    await untilPresent([ada.identity!.id]);
    return () => (socket.close(), untilPresent([]));
  };
  const leave = await visit();
  await ada.ok(`${path}/rematch`, {});
  await leave();
  const leaveAgain = await visit();
  await host.pass(LEAVING_MS);
  await host.pass(1000);
  expect((await ben.ok(path)).offer).toEqual({ kind: 'rematch', seat: 0 });
  await leaveAgain();
  await host.pass(LEAVING_MS);
  await eventually(() => bens.heard['game']!.at(-1).offer).toBe(null);
});
