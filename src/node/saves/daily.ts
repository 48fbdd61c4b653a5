// The daily challenges that were played in the terminal.
import { localDay, type Day } from '../../play/daily/day.js';
import { DAY_LOGS, playableLog, type DayLog } from '../../play/daily/log.js';
import { DailyChallenges } from '../../play/daily/challenges.js';
import { openDevice } from './device.js';

export function today(): Day {
  return localDay(new Date());
}

export function dailyChallenges(day: Day): DailyChallenges {
  return new DailyChallenges(
    day,
    openDevice().open(DAY_LOGS, day, playableLog(day)),
    () => new Date(),
  );
}

/** Those that can be read. */
export function dayLogs(): DayLog[] {
  return openDevice().list(DAY_LOGS);
}
