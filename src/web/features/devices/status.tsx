// Whether everything is synced, and if not, why.
import type { VNode } from 'preact';
import { KEPT_AT } from '../../../player/profiles/scope.js';
import type { SyncStatus } from '../../../player/sync/client.js';
import { describeSync } from '../../../player/sync/status-text.js';
import { device } from '../../platform/storage/device.js';
import { syncStatus } from '../../platform/sync/status.js';
import { Icon } from '../../ui/icon.js';
import './status.css';

const DUE: SyncStatus = { kind: 'syncing', unsent: 0 };

/** Undefined unless the player has asked the host to keep this profile. */
export function statusOnHost(): SyncStatus | undefined {
  return device.get(KEPT_AT) && (syncStatus.value ?? DUE);
}

export function SyncLine({ status }: { status: SyncStatus }): VNode {
  const { kind } = status;
  const icon = kind === 'synced' ? 'check' : kind === 'syncing' ? 'reset' : 'warning';
  return (
    <p class={`sync-line sync-${icon}`} role="status">
      <Icon name={icon} />
      {describeSync(status)}
    </p>
  );
}
