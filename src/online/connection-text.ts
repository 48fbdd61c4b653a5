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

export function isAway(connection: Connection): boolean {
  return connection === 'offline' || connection === 'database-away';
}

export const SET_BACK = 'The host was restored from a backup, so the game goes on from earlier.';
export const MOVE_WAITING = 'Your move is waiting to be sent.';
/** A device cannot tell the host's absence from its own. */
export const CLOCKS_PAUSED =
  'If the host is down, clocks stop. If only you are offline, they run on.';
