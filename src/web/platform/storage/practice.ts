// When each of the player's mistakes was last tried again, and how that went.
import { PRACTICE } from '../../../coach/habits/schedule.js';
import { device } from './device.js';

export const practiceSchedule = device.value(PRACTICE, { cards: {} });
