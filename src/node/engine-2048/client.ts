// The 2048 engine in a worker thread, for terminal play and review.
import { createEngineClient } from '../../engines/2048/client.js';
import type { EngineHost } from '../../engines/2048/host.js';
import type { Engine2048 } from '../../engines/2048/service.js';
import { startThread } from './threads.js';

/** Starts the engine, on the shipped weights by default. While idle it does not keep the process alive. */
export function startEngine2048(weightsFile?: string): Engine2048 {
  const thread = startThread<EngineHost>('engine-worker', weightsFile);
  const life = new AbortController();
  life.signal.addEventListener('abort', () => thread.close());
  return createEngineClient(
    {
      advise: (grid, budget) => thread.call('advise', grid, budget),
      judge: (moves, depth) => thread.call('judge', moves, depth),
      settle: (size) => thread.call('settle', size),
      load(size, onProgress) {
        // A local file arrives in one piece, so there is nothing to report between 0 and 1.
        onProgress?.(0);
        return thread.call('load', size);
      },
    },
    life,
  );
}
