// The worker client, on a thread.
import type { WorkerOptions } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { workerClient, type WorkerClient } from '../../workers/client.js';
import { startThread } from './start.js';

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
