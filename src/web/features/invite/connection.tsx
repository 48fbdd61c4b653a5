// A line that shows when the host, or a part of it, cannot be reached.
import type { VNode } from 'preact';
import { CONNECTION_TEXT } from '../../../online/connection-text.js';
import { connection } from '../../platform/host/client.js';
import { Icon } from '../../ui/icon.js';
import './invite.css';

/** It lies over the header's edge, so that nothing moves under a finger when it comes or goes. */
export function ConnectionBanner(): VNode {
  const text = CONNECTION_TEXT[connection.value];
  return (
    <div class="connection" role="status">
      {text && (
        <p class="caution small">
          <Icon name="warning" />
          {text}
        </p>
      )}
    </div>
  );
}
