// A client whose connections go silent, in pretended time.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Caller, startedGame, TestHost } from '../../testing/host.js';
import { Relay } from '../../testing/relay.js';

/** Unlike `eventually`, it lets no pretended time pass. */
async function until(holds: () => boolean) {
  while (!holds()) await sleep(10);
}

test('it has a new socket before Socket.IO would have noticed', async () => {
  const { ada, ben, id, path } = await startedGame(await TestHost.start());
  const relay = new Relay();
  const relayed = new Caller(await relay.before(ben.address));
  onTestFinished(() => relay.close());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const client = Object.assign(relayed, { identity: ben.identity }).client();
  let moves: string | undefined;
  let presences = 0;
  client.watch(id, {
    onGame: ({ record }) => (moves = record.moves),
    onPresence: () => presences++,
  });
  await until(() => presences > 0);

  relay.silenceAll();
  await ada.ok(`${path}/moves`, { ply: 0, move: 1 });
  await vi.advanceTimersByTimeAsync(6000);
  await until(() => moves === '1');
  await ben.ok(`${path}/moves`, { ply: 1, move: 1 });
  await until(() => moves === '11');
  expect([client.connection, client.isPaused]).toEqual(['online', false]);
});
