// Runs of days on which a daily challenge was finished.
import { addDays, type Day } from './day.js';
import { puzzlesTried, type DayLog } from './log.js';

export interface Streak {
  /** It lasts until a whole day has been missed. */
  readonly current: number;
  readonly best: number;
  /** Those with a finished challenge, on time or not. */
  readonly daysPlayed: number;
}

export function finishedIn(log: DayLog): { readonly isOnTime: boolean }[] {
  return [...(log.game?.isOver ? [log.game] : []), ...puzzlesTried(log)];
}

/** Any challenge will do, and a puzzle need not have been solved. */
export function countsForStreak(log: DayLog): boolean {
  return finishedIn(log).some(({ isOnTime }) => isOnTime);
}

export function streakOf(logs: readonly DayLog[], today: Day): Streak {
  const days = logs.filter(countsForStreak).map(({ day }) => day);
  const runTo = new Map<Day, number>();
  for (const day of days.sort()) runTo.set(day, (runTo.get(addDays(day, -1)) ?? 0) + 1);
  // After a journey west, tomorrow may have been played already.
  const latest = [1, 0, -1].map((step) => runTo.get(addDays(today, step)) ?? 0);
  return {
    current: Math.max(...latest),
    best: Math.max(0, ...runTo.values()),
    daysPlayed: logs.filter((log) => finishedIn(log).length > 0).length,
  };
}

/** The current streak if this day is part of it, or else 0. */
export function streakToShare(log: DayLog, logs: readonly DayLog[], today: Day): number {
  return countsForStreak(log) && log.day >= addDays(today, -1) ? streakOf(logs, today).current : 0;
}
