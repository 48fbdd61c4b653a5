// The 2048 engine for the page, in a web worker.
import type { Engine2048 } from '../../../engines/2048/service.js';
import { webWorkerClient } from './web-worker.js';

export function startEngine2048(): Engine2048 {
  return webWorkerClient<Engine2048>(
    '2048 engine',
    (name) => new Worker(new URL('./2048-worker.ts', import.meta.url), { type: 'module', name }),
  );
}
