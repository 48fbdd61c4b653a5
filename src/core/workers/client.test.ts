import { expect, onTestFinished, test, vi } from 'vitest';
import { answerCalls } from './answer.js';
import { workerClient } from './client.js';

function start() {
  const signals: AbortSignal[] = [];
  const api = {
    echo: (...values: unknown[]) => values,
    refuse: () => Promise.reject(new RangeError('Too deep.')),
    count(to: number, hear: (count: number) => void) {
      for (let count = 1; count <= to; count++) hear(count);
    },
    hang: (signal?: AbortSignal) => new Promise(() => signal && signals.push(signal)),
  };
  const deaths: ((error: Error) => void)[] = [];
  const [stop, onBusy] = [vi.fn(), vi.fn()];
  const client = workerClient<typeof api>('parrot', (onDeath) => {
    const { port1, port2 } = new MessageChannel();
    onTestFinished(() => port1.close());
    answerCalls(api, port2);
    deaths.push(onDeath);
    return { endpoint: port1, stop, onBusy };
  });
  return { client, signals, deaths, stop, onBusy };
}

test('one worker starts at the first call, and passes back answers and errors', async () => {
  const { client, deaths } = start();
  expect([(await Promise.resolve(client)) === client, deaths.length]).toEqual([true, 0]);
  expect(await client.echo('signal', undefined, [1])).toEqual(['signal', undefined, [1]]);
  await expect(client.refuse()).rejects.toMatchObject({ name: 'RangeError', message: 'Too deep.' });
  await expect(client.echo(Symbol())).rejects.toMatchObject({ name: 'DataCloneError' });
  expect(deaths).toHaveLength(1);
});

test('each listener has heard all of its own call by the time of the answer', async () => {
  const { client } = start();
  const heard: number[][] = [[], []];
  await Promise.all(
    [3, 2].map((to, call) => client.count(to, (count) => heard[call]!.push(count))),
  );
  expect(heard.map(String)).toEqual(['1,2,3', '1,2']);
});

test('an abort rejects that call alone, and reaches the worker', async () => {
  const { client, signals } = start();
  const controller = new AbortController();
  void client.hang(new AbortController().signal);
  const aborted = client.hang(controller.signal);
  controller.abort(new Error('No longer wanted.'));
  await expect(aborted).rejects.toThrow('No longer wanted.');
  await expect(client.hang(controller.signal)).rejects.toThrow('No longer wanted.');
  await client.echo();
  expect(signals.map((signal) => signal.aborted)).toEqual([false, true]);
});

test('the worker is busy for as long as a call is waited for', async () => {
  const { client, onBusy } = start();
  const controller = new AbortController();
  const hung = client.hang(controller.signal);
  await client.echo();
  expect(onBusy).toHaveBeenLastCalledWith(true);
  controller.abort();
  await expect(hung).rejects.toMatchObject({ name: 'AbortError' });
  expect(onBusy).toHaveBeenLastCalledWith(false);
});

test('a dead worker fails its calls and is replaced, and cannot end its successor', async () => {
  const { client, deaths, stop } = start();
  const lost = client.hang();
  deaths[0]!(new Error('Out of memory.'));
  const next = client.echo(1);
  deaths[0]!(new Error('It stopped.'));
  await expect(lost).rejects.toThrow('Out of memory.');
  expect(await next).toEqual([1]);
  client.close();
  expect(stop).toHaveBeenCalledTimes(2);
});

test('closing rejects what waits and what comes later', async () => {
  const { client, deaths } = start();
  const waiting = client.hang();
  client.close();
  await expect(waiting).rejects.toThrow('The parrot is closed.');
  await expect(client.echo()).rejects.toThrow('closed');
  expect(deaths).toHaveLength(1);
});
