import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { downloadWeights } from './2048-weights.js';

const STALLED = { error: { message: 'The weights file stopped arriving.' } };

/** A download from a server that sends only what the test writes, on a clock that the test moves. */
async function startDownload() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    vi.useRealTimers();
    server.close().closeAllConnections();
  });
  const progress = new EventTarget();
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const result = downloadWeights(url, 'default', () => progress.dispatchEvent(new Event('part')));
  const [, response] = (await once(server, 'request')) as [unknown, ServerResponse];
  const send = (part: Uint8Array) => (response.write(part), once(progress, 'part'));
  return { result, send };
}

test('a server that never answers is given up on', async () => {
  const { result } = await startDownload();
  vi.advanceTimersByTime(15_000);
  expect(await result).toMatchObject(STALLED);
});

test('a slow download goes on until it falls silent', async () => {
  const { result, send } = await startDownload();
  for (let part = 0; part < 3; part++) {
    vi.advanceTimersByTime(14_000);
    await send(new Uint8Array(64).fill(0x7f));
  }
  vi.advanceTimersByTime(15_000);
  expect(await result).toMatchObject(STALLED);
});
