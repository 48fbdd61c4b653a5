// What a player is told about their connection to a host.
import type { Connection } from './client/client.js';

/** Nothing is said while all is well. */
export const CONNECTION_TEXT: Readonly<Record<Connection, string | undefined>> = {
  connecting: undefined,
  online: undefined,
  delayed: 'The host’s live updates are away, so moves may arrive late.',
  'database-away': 'The host’s database is away. Games and clocks wait for it.',
  offline: 'No connection to the host. Trying again…',
};
