// A sync's status in words.
import * as say from '../../messages/compiled/sync.js';
import type { SyncStatus } from './client.js';

/** The failures of this device's own storage, whose messages name the cause. */
const OF_STORAGE = ['storage-full', 'storage-blocked', 'unwritable', 'unreadable'];

export function describeSync({ kind, cause }: SyncStatus): string {
  switch (kind) {
    case 'synced':
      return say.synced;
    case 'syncing':
      return say.syncing;
    case 'waiting':
      return cause && OF_STORAGE.includes(cause.code)
        ? `${say.notStored} ${cause.message}`
        : say.away;
    case 'refused':
      if (cause?.code === 'row-too-large') return say.tooLarge;
      return cause?.code === 'host-full' ? say.hostFull : say.playerFull;
    case 'newer':
      return say.newer;
    case 'removed':
      return cause?.code === 'device-removed' ? say.removed : say.unknown;
  }
}
