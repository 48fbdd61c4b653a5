// Connects a screen to the challenges of the day in its address, or says why they cannot be played.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { fail, type Result } from '../../../core/result.js';
import { hrefOf } from '../../../core/routes.js';
import { DailyChallenges } from '../../../play/daily/challenges.js';
import { formatDay, parseDay, type Day } from '../../../play/daily/day.js';
import { DAY_LOGS, isDayOpen, playableLog } from '../../../play/daily/log.js';
import { go, place } from '../../platform/location.js';
import { device } from '../../platform/storage/device.js';
import { today } from '../../platform/today.js';
import { Button } from '../../ui/button.js';
import { dismiss, notify } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import { askToPersist, useEveryChange } from '../play/use-session.js';

const sessions = new Map<Day, DailyChallenges>();

function dailyChallenges(day: Day): DailyChallenges {
  if (!sessions.has(day))
    sessions.set(
      day,
      new DailyChallenges(day, device.open(DAY_LOGS, day, playableLog(day)), () => new Date()),
    );
  return sessions.get(day)!;
}

interface OnDayProps {
  /** The screen's path, such as `/daily/2048`. */
  path: string;
  /** Puts the day in the address, so that neither midnight nor a reload changes the board. */
  pins?: boolean;
  children: (daily: DailyChallenges) => VNode;
}

export function backToDay(day: Day): { href: string; label: string } {
  return { href: hrefOf('/daily', { date: day === today() ? undefined : day }), label: 'Daily' };
}

/** Leads to the same challenge of today, unless `day` is today. */
export function TodayButton({
  path,
  day,
  children,
}: {
  path: string;
  day: Day;
  children: string;
}): VNode | null {
  if (day === today()) return null;
  return <Button href={`#${path}?date=${today()}`}>{children}</Button>;
}

function openDay(date: string): Result<Day> {
  const day = parseDay(date);
  if (!day.ok || day.value <= today() || isDayOpen(day.value, today(), device.list(DAY_LOGS)))
    return day;
  return fail('not-begun', `The challenges of ${formatDay(day.value)} open on that day.`);
}

export function OnDay({ path, pins, children }: OnDayProps): VNode {
  const own = useRef(place.peek());
  // On leaving, the address changes a moment before the next screen has loaded.
  if (place.value.path === path) own.current = place.value;
  const date = own.current.params.get('date');
  const day = openDay(date ?? today());
  useLayoutEffect(() => {
    if (pins && date === null) go(`#${path}?date=${today()}`, { replace: true });
  }, [date]);
  if (day.ok) return children(dailyChallenges(day.value));
  return (
    <Screen title="Daily">
      <div class="card stack">
        <p>{day.error.message}</p>
        <div class="row">
          <Button kind="primary" href={hrefOf('/daily')}>
            Today’s challenges
          </Button>
        </div>
      </div>
    </Screen>
  );
}

/** Redraws at every change, and tells of trouble with saving. */
export function useDaily({ session }: DailyChallenges): void {
  useEveryChange(session);
  useEffect(() => session.subscribe(askToPersist), [session]);
  const { problem } = session;
  useEffect(() => {
    if (problem)
      notify({ kind: 'warning', text: problem.message, topic: problem.kind, sticky: true });
    else dismiss('unsaved');
    if (problem?.kind === 'set-aside') session.dismissProblem();
  }, [problem]);
}
