// The client's requests behind a proxy, and on connections that are silent or slow.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HostClient } from '../../online/client/client.js';

const ID = '0123456789abcdef';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const fromHost = (body: BodyInit = '{"version":1}', status = 200) =>
  new Response(body, { status, headers: { 'tiltsow-time': '5000' } });

/** `answer` is given each request's number, from 0. What it leaves unsettled is silent. */
function clientOf(answer: (number: number) => Promise<Response> | Response) {
  const requests: RequestInit[] = [];
  const client = new HostClient({
    address: 'http://127.0.0.1',
    identity: { id: 'ada', name: 'Ada', token: 'secret' },
    fetch: (_, request) =>
      new Promise((resolve, reject) => {
        request!.signal!.addEventListener('abort', () => reject(new Error('aborted')));
        Promise.resolve(answer(requests.push(request!) - 1)).then(resolve, reject);
      }),
  });
  const headers = (name: string) => requests.map(({ headers }) => new Headers(headers).get(name));
  return { client, requests, headers };
}

const never = () => new Promise<Response>(() => {});
const after = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** What has come of a request after so much pretended time. */
async function within<Answer>(milliseconds: number, request: Promise<Answer>) {
  let answer: Answer | undefined;
  void request.then((settled) => (answer = settled));
  for (let passed = 0; passed < milliseconds && !answer; passed += 100)
    await vi.advanceTimersByTimeAsync(100);
  return answer;
}

test.each([200, 403, 404, 429, 502])('a move outlasts a proxy’s own %i', async (status) => {
  const { client, headers } = clientOf((number) =>
    number < 12 ? new Response('{"error":{"code":"not-found"}}', { status }) : fromHost(),
  );
  const moving = client.act(ID, 'moves', { ply: 0, move: 1 });
  expect([await within(1000, moving), client.connection]).toEqual([undefined, 'offline']);
  expect(await within(30_000, moving)).toMatchObject({ ok: true });
  expect(new Set(headers('idempotency-key')).size).toBe(1);
});

test('a wrong address is soon named, but a host that has answered is only away', async () => {
  const missing = () => new Response('404 page not found', { status: 404 });
  expect(await within(4000, clientOf(missing).client.game(ID))).toMatchObject({
    error: { code: 'not-a-host' },
  });
  const { client } = clientOf((number) => (number === 0 ? fromHost() : missing()));
  await within(1000, client.game(ID));
  expect(await within(4000, client.game(ID))).toMatchObject({ error: { code: 'unreachable' } });
});

test('the host’s own refusal is final at once', async () => {
  const { client, requests } = clientOf(() => fromHost('{"error":{"code":"not-found"}}', 404));
  expect(await within(1000, client.act(ID, 'join', {}))).toMatchObject({ ok: false });
  expect(requests).toHaveLength(1);
});

test('a write gets past six silent connections, and leaves none open', async () => {
  const { client, requests, headers } = clientOf((number) => (number < 6 ? never() : fromHost()));
  expect(await within(7000, client.act(ID, 'join', {}))).toMatchObject({ ok: true });
  expect(new Set(headers('idempotency-key')).size).toBe(1);
  expect(requests.filter(({ signal }) => !signal!.aborted)).toEqual([]);
});

test('an answer that stops halfway is asked for again', async () => {
  const half = new ReadableStream({ start: (body) => body.enqueue(Buffer.from('{"ver')) });
  const { client } = clientOf((number) => fromHost(number === 0 ? half : undefined));
  expect(await within(5000, client.game(ID))).toMatchObject({ ok: true });
});

test('a connection that takes 20 seconds still works', async () => {
  const { client } = clientOf(() => after(20_000).then(() => fromHost()));
  expect(await within(21_000, client.game(ID))).toMatchObject({ ok: true });
});

test('a long answer that trickles in is not asked for twice', async () => {
  const pieces = [...`{"name":"${'a'.repeat(20)}"}`];
  const trickle = new ReadableStream({
    async pull(body) {
      body.enqueue(Buffer.from(pieces.shift()!));
      await (pieces.length > 0 ? after(2000) : body.close());
    },
  });
  const { client, requests } = clientOf(() => fromHost(trickle));
  expect(await within(90_000, client.game(ID))).toMatchObject({ ok: true });
  expect(requests).toHaveLength(1);
});

test('clocks stand at the last time heard while the host is silent, and a wait for it ends', async () => {
  const { client } = clientOf((number) => (number === 0 ? fromHost() : never()));
  await within(1000, client.game(ID));
  expect(client.isPaused).toBe(false);
  const asking = client.game(ID);
  await within(8000, asking);
  expect([client.connection, client.isPaused, client.clockTime()]).toEqual(['offline', true, 5000]);
  expect(await within(30_000, asking)).toMatchObject({ error: { code: 'unreachable' } });
});

test('a racer asks for their moves with their token', async () => {
  const { client, headers } = clientOf(() => fromHost());
  await within(1000, client.run(ID, 0));
  expect(headers('authorization')).toEqual(['Bearer secret']);
});
