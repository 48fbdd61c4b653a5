// The browser's one 2048 session. Importing this opens the saved game, or starts one.
import { Session2048 } from '../../play/2048-session.js';
import { watchLocal } from '../storage/local.js';
import { playerName } from '../storage/settings.js';
import { browserPorts } from './ports.js';

/** The 2048 game in progress. */
export const session2048 = new Session2048({ ...browserPorts('2048'), lastName: playerName });

watchLocal('2048', () => session2048.catchUp());
