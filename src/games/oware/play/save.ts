// An Oware game in progress, and its save.
import { savedMatch } from '../../../play/match.js';
import { OWARE_KIND } from '../kind.js';

export const SAVED_OWARE = savedMatch(OWARE_KIND);
