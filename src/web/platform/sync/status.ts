// How far this profile is synced, for any screen to show.
import { signal } from '@preact/signals';
import type { SyncStatus } from '../../../player/sync/client.js';

/** With the host, or with the data folder. Undefined while the profile is only in this browser. */
export const syncStatus = signal<SyncStatus | undefined>(undefined);
