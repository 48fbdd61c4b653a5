// Installs the app for offline use, and watches for a newer version.
import { signal } from '@preact/signals';

/** Set while a newer version waits. It takes over when every tab has closed, or when this is called. */
export const applyUpdate = signal<(() => void) | null>(null);

export async function installForOffline(): Promise<void> {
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
