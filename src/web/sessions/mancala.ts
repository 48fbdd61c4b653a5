// The browser's one Mancala session.
import { MANCALA_VIEW } from '../games/mancala/view.js';
import { matchSession } from './match.js';

export const mancalaSession = matchSession(MANCALA_VIEW);
