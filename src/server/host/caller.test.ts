import { expect, test } from 'vitest';
import { Caller, eventually, refusalOf, TestHost } from '../../../testing/host.js';
import { callerOf, checkCaller, isNearby, type Audience } from './caller.js';

const requestFrom = (remoteAddress: string, headers = {}) =>
  ({ socket: { remoteAddress }, headers }) as never;

test.each([
  ['::ffff:127.0.0.1', true],
  ['::1', true],
  ['10.1.2.3', true],
  ['172.31.0.9', true],
  ['172.32.0.9', false],
  ['::ffff:192.168.7.7', true],
  ['fe80::1%eth0', true],
  ['fd12::9', true],
  ['2001:db8:0:1::77', true],
  ['2001:db8:0:2::77', false],
  ['::ffff:198.51.100.200', true],
  ['198.51.101.1', false],
  ['', false],
])('%s is nearby: %s', (address, expected) => {
  const interfaces = () => ({
    eth0: [{ cidr: '2001:db8:0:1::5/64' }, { cidr: '198.51.100.4/24' }],
  });
  expect(isNearby(address, interfaces as never)).toBe(expected);
});

test('someone far away is told why, unless the owner has named an address', () => {
  const check =
    (audience: Partial<Audience>, from: string, headers = {}) =>
    () =>
      checkCaller(
        requestFrom(from, headers),
        { listen: undefined, trustProxy: 0, ...audience },
        () => {},
      );
  const far = '203.0.113.9';
  expect(check({}, far)).toThrow('serves only its own network');
  expect(check({ trustProxy: 1 }, far, { 'x-forwarded-for': '10.0.0.1' })).toThrow('--origin');
  expect(check({ trustProxy: 1 }, '10.0.0.1', { 'x-forwarded-for': far })).toThrow('--origin');
  expect(check({}, '192.168.0.9')).not.toThrow();
  expect(check({ listen: '0.0.0.0' }, far)).not.toThrow();
  expect(check({ origin: 'https://play.example.org' }, far)).not.toThrow();
});

test.each([
  [2, { 'x-forwarded-for': '192.0.2.66, 192.0.2.7, 198.51.100.1' }],
  [2, { 'x-forwarded-for': '192.0.2.7' }],
  [1, { 'x-forwarded-for': '192.0.2.7:51234' }],
  ['fly-client-ip', { 'fly-client-ip': '192.0.2.7', 'x-forwarded-for': '198.51.100.1' }],
  ['forwarded', { forwarded: 'for=192.0.2.66, proto=https;for="192.0.2.7:80"' }],
])('behind %s, the player is found in %o', (proxies, headers) => {
  const direct = (address: string) => callerOf(requestFrom(address), 0, 'key');
  expect(callerOf(requestFrom('10.0.0.1', headers), proxies, 'key')).toBe(direct('192.0.2.7'));
  expect(direct('192.0.2.7')).not.toBe(direct('192.0.2.66'));
});

test("another site's page can neither open a socket nor write", async () => {
  const host = await TestHost.start({ origin: 'https://play.example.org/games' }, 1);
  const { address, headers } = host.caller();
  for (const [more, isServed] of [
    [{ origin: address }, true],
    [{ origin: 'https://play.example.org' }, true],
    [{ origin: 'https://club.example.org', 'x-forwarded-host': 'club.example.org:443' }, true],
    [{ origin: 'https://elsewhere.example.org' }, false],
    [{ origin: 'http://127.0.0.1:1' }, false],
    [{ origin: 'null' }, false],
  ] as const) {
    const caller = new Caller(address, { ...headers, ...more });
    const answer = refusalOf(await caller.post('/players', { name: 'Ada' }));
    expect(answer).toBe(isServed ? '200 undefined' : '403 wrong-origin');
    let outcome: boolean | undefined;
    const { socket } = caller.socket();
    socket.on('connect', () => (outcome = true)).on('connect_error', () => (outcome = false));
    await eventually(() => outcome).toBe(isServed);
  }
});

test("a racer's moves are theirs alone until the race is over", async () => {
  const host = await TestHost.start();
  const [ada, ben] = [await host.caller(0).named('Ada'), await host.caller(1).named('Ben')];
  const { id } = await ada.ok('/games', { game: '2048', capacity: 2, seconds: 10 });
  await ben.ok(`/games/${id}/join`, {});
  const path = `/games/${id}/runs/0`;
  await ada.ok(path);
  for (const other of [ben, host.caller()])
    expect(refusalOf(await other.send(path))).toBe('403 no-seat');
  await host.pass(60_000);
  await eventually(async () => (await host.caller().send(path)).status).toBe(200);
});
