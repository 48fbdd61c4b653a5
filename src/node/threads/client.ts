// Clients of worker threads, among them both games' engines for the terminal.
import type { WorkerOptions } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Engine2048 } from '../../games/2048/engine/service.js';
import type { WarmableEngine } from '../../games/mancala/engine/service.js';
import { workerClient, type WorkerClient } from '../../core/workers/client.js';
import { SMALL_HEAP, startThread } from './start.js';

/** The thread keeps the process alive only while a call is waiting. */
export function threadClient<Api>(
  title: string,
  module: string,
  options: WorkerOptions,
): WorkerClient<Api> {
  return workerClient(title, (onDeath) => {
    const thread = startThread(module, options)
      .on('error', onDeath)
      .on('exit', () => onDeath(new Error(`The ${title} stopped.`)));
    return {
      endpoint: nodeEndpoint(thread),
      onBusy: (isBusy) => (isBusy ? thread.ref() : thread.unref()),
      stop: () => void thread.terminate(),
    };
  });
}

/** On the shipped weights by default. */
export function startEngine2048(weightsFile?: string): Engine2048 {
  return threadClient<Engine2048>('2048 engine', 'games/2048/node/worker', {
    workerData: weightsFile,
  });
}

export function startMancalaEngine(): WarmableEngine {
  return threadClient<WarmableEngine>('Mancala engine', 'games/mancala/node/worker', SMALL_HEAP);
}
