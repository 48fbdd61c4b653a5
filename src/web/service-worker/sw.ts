// The service worker, which keeps the app for offline use.
import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { WEIGHTS_CACHE } from '../../games/2048/engine/service.js';
import { handlePush, type PushScope } from './push.js';

declare const self: Window &
  PushScope & { __WB_MANIFEST: PrecacheEntry[]; skipWaiting(): Promise<void> };

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
// The 2048 weights are large, so they are cached only once they have been used.
registerRoute(/\/engine\/2048-/, new CacheFirst({ cacheName: WEIGHTS_CACHE }));
clientsClaim();
handlePush(self);

// A new version waits until it is asked for, so that it never interrupts a game.
self.addEventListener('message', ({ data }: MessageEvent<{ type?: string } | undefined>) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
