// The Mancala engine for the page, in a web worker.
import type { WarmableEngine } from '../../../../games/mancala/engine/service.js';
import { webWorkerClient } from '../../../platform/engines/web-worker.js';

export function startMancalaEngine(): WarmableEngine {
  return webWorkerClient<WarmableEngine>(
    (name) => new Worker(new URL('./mancala-worker.ts', import.meta.url), { type: 'module', name }),
  );
}
