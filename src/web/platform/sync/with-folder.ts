// Keeps every profile in step with the data folder of `tiltsow serve`.
import { SyncClient } from '../../../player/sync/client.js';
import { deviceRows, migrateAll, setAsideAt } from '../../../player/sync/rows.js';
import { HOME } from '../storage/home.js';
import { askLocalServer } from './local-link.js';
import { browserSyncPorts } from './ports.js';
import { startRunning } from './running.js';

export function syncWithFolder(url: URL): void {
  migrateAll(HOME);
  const client = new SyncClient({
    ...browserSyncPorts('folder'),
    collections: HOME.collections,
    rows: deviceRows(HOME),
    send: (request) => askLocalServer(url.href, request),
    setAside: (place, text) => setAsideAt(HOME, place, text),
  });
  startRunning(
    client,
    (sum, signal) => askLocalServer(`${url.pathname}/wait${url.search}`, { sum }, signal),
    (place) => place,
  );
}
