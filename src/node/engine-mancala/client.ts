// The Mancala engine for the terminal, in a worker thread.
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { remoteEngine, type Connection } from '../../engines/mancala/remote.js';
import type { WarmableEngine } from '../../engines/mancala/service.js';
import { packageFolder } from '../paths.js';
import type { Call, Reply } from './worker.js';

/** The engine keeps little on the heap, and V8 would otherwise let its garbage take 48 MB. */
const YOUNG_HEAP_MB = 4;

function connect(onFailure: (error: Error) => void): Connection {
  // A worker can only run the build, even when this file runs from its source.
  const worker = new Worker(join(packageFolder(), 'dist/src/node/engine-mancala/worker.js'), {
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  const waiting = new Map<number, (reply: Reply) => void>();
  worker.on('error', onFailure);
  worker.on('message', (reply: Reply) => {
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
    // Building tables in the background is no reason to keep the process alive.
    if (waiting.size === 0) worker.unref();
  });

  const call =
    <T>(method: Call['method']) =>
    (id: number, request: unknown) =>
      new Promise<T>((resolve, reject) => {
        waiting.set(id, (reply) =>
          'error' in reply ? reject(new Error(reply.error)) : resolve(reply.value as T),
        );
        worker.ref();
        worker.postMessage({ method, id, request } satisfies Call);
      });

  return {
    host: {
      move: call('move'),
      analyse: call('analyse'),
      warmUp: call('warmUp'),
      cancel: (id) => worker.postMessage({ method: 'cancel', id } satisfies Call),
    },
    stop: () => void worker.terminate(),
  };
}

/** An engine that costs nothing until its first request. */
export function startMancalaEngine(): WarmableEngine {
  return remoteEngine(connect);
}
