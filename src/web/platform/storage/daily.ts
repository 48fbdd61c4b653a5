// The daily challenges that this browser has played, a log a day.
import { signal } from '@preact/signals';
import { documentText, parseDocument } from '../../../core/document.js';
import type { Day } from '../../../session/daily/day.js';
import { DAY_LOG_DOCUMENT, mergeLogs, type DayLog } from '../../../session/daily/log.js';
import { latestNames, readLatest, restoreAside, restoreLocal, type Outcome } from './local.js';

const SHELF = 'daily:';

export const dayLogName = (day: Day): string => SHELF + day;

const outsideChanges = signal(0);
window.addEventListener('storage', () => outsideChanges.value++);

/** Reading a signal is what has a component redrawn. */
const noteReader = (): number => outsideChanges.value;

/** Those that can be read. A component that asks is redrawn when another tab changes one. */
export function dayLogs(): DayLog[] {
  noteReader();
  return latestNames(SHELF).flatMap((name) => {
    const log = parseDocument(DAY_LOG_DOCUMENT, readLatest(name)!);
    return log.ok ? [log.value] : [];
  });
}

/** A first try that cannot take the place of the one here is set aside. */
export function restoreDayLog(theirs: DayLog): Outcome {
  const name = dayLogName(theirs.day);
  const textOf = (log: DayLog): string => documentText(DAY_LOG_DOCUMENT, log);
  const ours = parseDocument(DAY_LOG_DOCUMENT, readLatest(name) ?? '');
  if (!ours.ok && ours.error.code === 'newer-format') return restoreAside(textOf(theirs));
  if (!ours.ok) return restoreLocal(name, textOf(theirs));
  const merged = mergeLogs(ours.value, theirs);
  const isDisplaced =
    (theirs.game && !merged.game!.moves.startsWith(theirs.game.moves)) ||
    (theirs.puzzle && merged.puzzle!.isSolved !== theirs.puzzle.isSolved);
  if (restoreLocal(name, textOf(merged), false) === 'refused') return 'refused';
  return isDisplaced ? restoreAside(textOf(theirs)) : 'restored';
}
