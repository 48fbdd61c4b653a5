// Each day's challenges, joined to the browser's storage and clock.
import type { Day } from '../../../play/daily/day.js';
import { DAY_LOGS, playableLog } from '../../../play/daily/log.js';
import { DailyChallenges } from '../../../play/daily/challenges.js';
import { device } from '../../platform/storage/device.js';

const sessions = new Map<Day, DailyChallenges>();

export function dailyChallenges(day: Day): DailyChallenges {
  if (!sessions.has(day))
    sessions.set(
      day,
      new DailyChallenges(day, device.open(DAY_LOGS, day, playableLog(day)), () => new Date()),
    );
  return sessions.get(day)!;
}
