// Work that waits until the first screen is up: installing for offline use, and syncing scores.
import { signal } from '@preact/signals';
import { heldByNewer } from '../platform/storage/stored-value.js';
import { notify } from '../ui/notices.js';
import { dropOldWeights } from '../platform/engines/weights-cache.js';

const START_DELAY_MS = 400;

/** Set while a newer version waits. It takes over when every tab has closed, or when this is called. */
export const applyUpdate = signal<(() => void) | null>(null);

let hasStarted = false;

async function installForOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const offer = (): void => {
    const { waiting } = registration;
    if (!waiting || !navigator.serviceWorker.controller) return;
    applyUpdate.value = () => {
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      waiting.postMessage({ type: 'SKIP_WAITING' });
    };
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
}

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
      dropOldWeights(),
      import.meta.env.PROD ? installForOffline() : Promise.resolve(),
    ]);
  }, START_DELAY_MS);
}
