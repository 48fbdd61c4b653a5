// Starting a worker thread.
import { join } from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { packageFolder } from '../paths.js';

/** For a thread that keeps little on the heap, where V8 would let its garbage take 48 MB. */
export const SMALL_HEAP: WorkerOptions = { resourceLimits: { maxYoungGenerationSizeMb: 4 } };

/** Runs a module of `src` from the build, which is all that a thread can run. */
export function startThread(module: string, options: WorkerOptions): Worker {
  return new Worker(join(packageFolder(), 'dist/src', `${module}.js`), options);
}
