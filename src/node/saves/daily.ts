// The daily challenges that were played in the terminal.
import { localDay, type Day } from '../../session/daily/day.js';
import { DAY_LOGS, playableLog, type DayLog } from '../../session/daily/log.js';
import { DailySession } from '../../session/daily/session.js';
import { openDevice } from './device.js';

export function today(): Day {
  return localDay(new Date());
}

export function dailySession(day: Day): DailySession {
  return new DailySession(
    day,
    openDevice().open(DAY_LOGS, day, playableLog(day)),
    () => new Date(),
  );
}

/** Those that can be read. */
export function dayLogs(): DayLog[] {
  return openDevice().list(DAY_LOGS);
}
