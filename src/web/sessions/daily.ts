// Each day's challenges, joined to the browser's storage and clock.
import type { Day } from '../../session/daily/day.js';
import { playableLog } from '../../session/daily/log.js';
import { DailySession } from '../../session/daily/session.js';
import { dayLogName } from '../platform/storage/daily.js';
import { browserStore } from './ports.js';

const sessions = new Map<Day, DailySession>();

export function dailySession(day: Day): DailySession {
  if (!sessions.has(day))
    sessions.set(
      day,
      new DailySession(day, browserStore(dayLogName(day), playableLog(day)), () => new Date()),
    );
  return sessions.get(day)!;
}
