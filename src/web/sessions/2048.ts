// The browser's one 2048 session. Importing this opens the saved game, or starts one.
import { Session2048 } from '../../session/2048-session.js';
import { watchLocal } from '../platform/storage/local.js';
import { playerName } from '../platform/storage/settings.js';
import { browserPorts } from './ports.js';

/** The 2048 game in progress. */
export const session2048 = new Session2048({ ...browserPorts('2048'), lastName: playerName });

watchLocal('2048', () => session2048.catchUp());
