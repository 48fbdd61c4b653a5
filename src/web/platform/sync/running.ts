// A sync that follows this page: its writes, its other tabs, and whether anyone is looking.
import * as say from '../../../messages/compiled/storage.js';
import type { SyncClient, SyncStatus } from '../../../player/sync/client.js';
import { SyncRunner, type RunnerPorts } from '../../../player/sync/runner.js';
import { watchDatabaseRows } from '../storage/database-rows.js';
import { device, watchPlaces } from '../storage/device.js';
import { finishedGames } from '../storage/history.js';
import { keptReviews } from '../storage/reviews.js';
import { syncStatus } from './status.js';

const running = new Map<SyncRunner, (place: string) => string | undefined>();

function touch(place: string | null): void {
  for (const [runner, keyAt] of running) {
    const key = place === null ? undefined : keyAt(place);
    if (place === null || key !== undefined) runner.touch(key);
  }
}

function followPage(): void {
  for (const runner of running.keys()) runner.watch(!document.hidden);
}

watchPlaces(touch);
watchDatabaseRows((places) => places.forEach(touch));
addEventListener('online', followPage);
document.addEventListener('visibilitychange', () => {
  followPage();
  // A phone may stop the page before the last change has had its turn.
  for (const runner of running.keys())
    if (document.hidden && runner.status.kind === 'syncing') void runner.syncNow();
});

/** A sync knows only of what storage took. */
function withUnsaved(status: SyncStatus): SyncStatus {
  const isUnsaved = device.hasUnsaved || finishedGames.hasUnsaved || keptReviews.hasUnsaved;
  if (status.kind !== 'synced' || !isUnsaved) return status;
  return {
    kind: 'waiting',
    unsent: 1,
    cause: { code: 'storage-full', message: say.fullOrBlocked },
  };
}

/** `keyAt` gives the client's key for a place on this device, if it has one. */
export function startRunning(
  client: SyncClient,
  wait: RunnerPorts['wait'],
  keyAt: (place: string) => string | undefined,
): SyncRunner {
  const runner = new SyncRunner(client, {
    wait,
    after(milliseconds, action) {
      const timer = setTimeout(action, milliseconds);
      return () => clearTimeout(timer);
    },
    onStatus: (status) => (syncStatus.value = withUnsaved(status)),
  });
  running.set(runner, keyAt);
  syncStatus.value = runner.status;
  if (document.hidden) void runner.syncNow();
  else runner.watch(true);
  return runner;
}

export function stopRunning(runner: SyncRunner): void {
  running.delete(runner);
  runner.stop();
  syncStatus.value = undefined;
}
