// The browser's offline copies of the 2048 weights.
import { SHIPPED_WEIGHTS, WEIGHTS_CACHE } from '../../../games/2048/engine/service.js';

/** On a first visit the service worker may not be running yet, and then it never sees the weights. */
export async function keepWeights(size: number): Promise<void> {
  const cache = await caches.open(WEIGHTS_CACHE);
  if (!(await cache.match(SHIPPED_WEIGHTS[size]!))) await cache.add(SHIPPED_WEIGHTS[size]!);
}

export async function dropOldWeights(): Promise<void> {
  const cache = await caches.open(WEIGHTS_CACHE);
  const isShipped = ({ url }: Request): boolean =>
    Object.values(SHIPPED_WEIGHTS).some((name) => url.endsWith(name));
  for (const request of await cache.keys()) if (!isShipped(request)) await cache.delete(request);
}
