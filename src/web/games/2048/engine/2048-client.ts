// The 2048 engine for the page, in a web worker.
import type { Engine2048 } from '../../../../games/2048/engine/service.js';
import { webWorkerClient } from '../../../platform/engines/web-worker.js';

export function startEngine2048(): Engine2048 {
  return webWorkerClient<Engine2048>(
    (name) => new Worker(new URL('./2048-worker.ts', import.meta.url), { type: 'module', name }),
  );
}
