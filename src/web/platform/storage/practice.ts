// When each of the player's mistakes was last tried again, and how that went.
import { SCHEDULE_DOCUMENT } from '../../../coach/habits/schedule.js';
import { storedValue } from './stored-value.js';

export const practiceSchedule = storedValue('practice', SCHEDULE_DOCUMENT, { cards: {} });
