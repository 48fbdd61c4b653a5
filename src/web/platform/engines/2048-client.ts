// The page's handle on the 2048 engine's worker.
import { proxy, wrap } from 'comlink';
import { createEngineClient } from '../../../engines/2048/client.js';
import type { Engine2048 } from '../../../engines/2048/service.js';
import type { WorkerApi } from './2048-worker.js';

/** Starts the engine's worker. If the worker cannot start, every request rejects and says so. */
export function startEngine2048(): Engine2048 {
  const worker = new Worker(new URL('./2048-worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<WorkerApi>(worker);
  const life = new AbortController();
  life.signal.addEventListener('abort', () => worker.terminate());
  worker.addEventListener('error', () => {
    life.abort(new Error('The 2048 engine could not start. Check the connection and reload.'));
  });
  void remote.setBaseUrl(document.baseURI);
  return createEngineClient(
    {
      advise: (grid, budget) => remote.advise(grid, budget),
      judge: (moves, depth) => remote.judge(moves, depth),
      settle: (size) => remote.settle(size),
      // The wrapper keeps comlink from marking the caller's own function.
      load: (size, onProgress) =>
        remote.load(
          size,
          proxy((fraction: number) => onProgress?.(fraction)),
        ),
    },
    life,
  );
}
