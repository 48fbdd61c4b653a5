// Random requests to every route of a player's: none reaches another player, and a cookie only recovers.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalOf, TestHost, wonGame, type Caller } from '../../../testing/host.js';
import { newId } from './secrets.js';

const SECRET = 'only Ada may read this';
const JSON_OBJECT = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 1 }), { maxKeys: 2 });

async function hostWithAda() {
  const host = await TestHost.start({ quotas: undefined });
  const ada = host.caller();
  const made = await ada.post('/players', { name: 'Ada' });
  ada.identity = made.body;
  const { rows, cursor } = await ada.store({ diary: SECRET });
  await ada.ok('/recovery-code', {});
  await ada.ok('/pairings', {});
  const [{ id: device }] = (await ada.ok('/devices')).devices;
  const { id } = ada.identity!;

  // The requests know all that there is to know of Ada, but for her token and her codes.
  const known = fc.constantFrom(id, device, 'me', `${id}%00`, "'%20or%201=1--");
  const write = fc.record({
    key: fc.constantFrom('diary', `${id}/diary`, 'other'),
    base: fc.constantFrom(undefined, rows[0]!.version),
    text: fc.string(),
  });
  const sync = fc.record({
    reader: fc.constantFrom(id, device, newId()),
    cursor: fc.constantFrom('', cursor, '0-0'),
    writes: fc.array(write, { maxLength: 3 }),
    player: known,
  });
  const route = (path: fc.Arbitrary<string>, body: fc.Arbitrary<object | undefined>) =>
    fc.record({
      path,
      body: fc.oneof({ arbitrary: body, weight: 5 }, { arbitrary: JSON_OBJECT, weight: 1 }),
    });
  const one = fc.constantFrom;
  const request = fc.oneof(
    route(one('/sync', `/sync?player=${id}`), sync),
    route(one('/sync'), sync),
    route(one('/sync/wait'), one({ sum: 1, player: id })),
    route(one('/players/me', '/players/me/games', '/devices', '/people'), one(undefined)),
    route(one('/players/me'), one({ name: 'Eve', id })),
    route(one('/pairings', '/recovery-code', '/push/off', '/players/me/delete', '/games'), one({})),
    route(one('/devices', '/pairings/owner'), fc.record({ code: fc.oneof(known, fc.string()) })),
    route(
      known.map((each) => `/devices/${each}/remove`),
      one({}),
    ),
    route(
      known.map((each) => `/people/${each}/block`),
      fc.record({ blocked: fc.boolean() }),
    ),
  );
  const state = async () => [
    await ada.ok('/players/me'),
    await ada.ok('/devices'),
    await ada.rows(),
  ];
  return { host, ada, request, state, cookie: made.headers.getSetCookie()[0]!.split(';')[0]! };
}

function send(
  by: Caller,
  { path, body }: { path: string; body: object | undefined },
  headers: object,
) {
  return body ? by.post(path, body, headers) : by.send(path, {}, headers);
}

test("no token reads or changes another player's rows or devices", async () => {
  const { host, ada, request, state, cookie } = await hostWithAda();
  const before = await state();
  const accepted = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(request, { minLength: 12, maxLength: 12 }), async (requests) => {
      const eve = await host.caller(1).named('Eve');
      await wonGame(ada, eve);
      for (const each of requests) {
        const { status, body } = await send(eve, each, { cookie });
        expect(status).toBeLessThan(500);
        expect(JSON.stringify(body)).not.toMatch(new RegExp(`${SECRET}|${ada.identity!.token}`));
        if (status === 200) accepted.add(each.path);
      }
      expect(await state()).toEqual(before);
    }),
    { numRuns: 12 },
  );
  expect(accepted).toContain('/sync');
});

test('the cookie alone can only recover, and not from another origin', async () => {
  const { host, ada, request, state, cookie } = await hostWithAda();
  const before = await state();
  const browser = host.caller(1);
  const own = { cookie, origin: browser.address };
  const asToken = { ...own, authorization: `Bearer ${cookie.split('=')[1]}` };
  await fc.assert(
    fc.asyncProperty(request, fc.constantFrom(own, asToken), async (each, headers) => {
      expect([400, 401, 404]).toContain((await send(browser, each, headers)).status);
    }),
    { numRuns: 80 },
  );
  const foreign = fc.oneof(
    fc.record({ origin: fc.domain().map((name) => `https://${name}`) }),
    fc.constantFrom({}, { origin: 'null' }, { origin: 'http://127.0.0.1:1' }),
    fc.record({
      origin: fc.constant(browser.address),
      'sec-fetch-site': fc.constantFrom('cross-site', 'same-site'),
    }),
  );
  await fc.assert(
    fc.asyncProperty(foreign, async (headers) => {
      const answer = await browser.post('/recover', {}, { cookie, ...headers });
      expect(refusalOf(answer)).toBe('403 wrong-origin');
      expect(answer.headers.has('set-cookie')).toBe(false);
    }),
    { numRuns: 25 },
  );
  expect(await state()).toEqual(before);
  expect((await browser.post('/recover', {}, own)).body).toEqual({ identities: [ada.identity] });
});
