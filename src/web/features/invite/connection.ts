// The warning for a host, or a part of it, that cannot be reached.
import { useEffect } from 'preact/hooks';
import * as say from '../../../messages/compiled/invite.js';
import { CONNECTION_TEXT } from '../../../online/connection-text.js';
import { connection } from '../../platform/host/client.js';
import { announce } from '../../ui/notices.js';
import type { Warning } from '../../ui/screen.js';

/** A screen's `warning`. It takes the title's place, so it covers nothing and moves nothing. */
export function useConnectionWarning(): Warning | undefined {
  const details = CONNECTION_TEXT[connection.value];
  useEffect(() => {
    if (details) announce(details);
  }, [details]);
  return details ? { label: say.trouble({ connection: connection.value }), details } : undefined;
}
