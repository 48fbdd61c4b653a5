// What code inside an engine's web worker has: the way to its page, the app's files, and a clock.
import type { Endpoint } from 'comlink';
import type { Clock } from '../../../core/clock.js';

export const PAGE = self as Endpoint;

/** `webWorkerClient` gave this worker the page's address as its name. */
export const assetUrl = (path: string): string => new URL(path, self.name).href;

// Browsers hold back nested timers by 4 ms, but not a message to oneself.
const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];
port2.onmessage = () => waiting.shift()?.();

export const CLOCK: Clock = {
  now: () => performance.now(),
  pause: (ms) =>
    new Promise((resolve) => {
      if (ms > 0) return void setTimeout(resolve, ms);
      waiting.push(resolve);
      port1.postMessage(null);
    }),
};
