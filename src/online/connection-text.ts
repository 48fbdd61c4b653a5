// What a player is told about their connection to a host.
import * as say from '../messages/compiled/live.js';
import type { Connection } from './client/client.js';

/** Nothing is said while all is well. */
export const CONNECTION_TEXT: Readonly<Record<Connection, string | undefined>> = {
  connecting: undefined,
  online: undefined,
  delayed: say.delayed,
  'database-away': say.databaseAway,
  offline: say.offline,
};

export function isAway(connection: Connection): boolean {
  return connection === 'offline' || connection === 'database-away';
}

export const SET_BACK = say.setBack;
export const MOVE_WAITING = say.moveWaiting;
/** A device cannot tell the host's absence from its own. */
export const CLOCKS_PAUSED = say.clocksPaused;
