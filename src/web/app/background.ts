// Work that starts after the first screen is up: installing for offline use, and sending unsent results.
import { IS_HOST } from '../platform/host/is-host.js';
import { installForOffline } from '../platform/offline.js';
import { device, heldByNewer } from '../platform/storage/device.js';
import { notify } from '../ui/notices.js';
import { dropOldWeights } from '../platform/engines/weights-cache.js';

const START_DELAY_MS = 400;

let hasStarted = false;

function warnOfNewer(name: string | undefined): void {
  if (name === undefined) return;
  const text = `Changes to the ${name} are not being saved, because a newer tiltsow stored what is there. Update tiltsow to use it.`;
  notify({ kind: 'warning', text, sticky: true });
}

/** Starts the background work, once. Play needs none of it, so a failure is passed over. */
export function startBackgroundWork(): void {
  if (hasStarted) return;
  hasStarted = true;
  heldByNewer.subscribe(warnOfNewer);
  setTimeout(() => {
    void Promise.allSettled([
      import('../platform/scores/store.js').then(({ startSync }) => startSync()),
      IS_HOST && device.read('unsent-moves') !== null
        ? import('../features/hosted/outbox.js').then(({ sendUnsentMoves }) => sendUnsentMoves())
        : Promise.resolve(),
      import('./turns.js').then(({ watchTurns }) => watchTurns()),
      dropOldWeights(),
      import.meta.env.PROD ? installForOffline() : Promise.resolve(),
    ]);
  }, START_DELAY_MS);
}
