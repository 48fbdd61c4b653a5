// What code inside a worker thread has: the way to its parent, and a clock.
import { setImmediate, setTimeout } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Clock } from '../../core/clock.js';

export const PARENT = nodeEndpoint(parentPort!);

export const CLOCK: Clock = {
  now: () => performance.now(),
  pause: (ms) => (ms > 0 ? setTimeout(ms) : setImmediate()),
};
