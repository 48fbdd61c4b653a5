// Connects a screen to the challenges of the day in its address, or says why they cannot be played.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { fail, type Result } from '../../../core/result.js';
import { hrefOf, type Route } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/daily.js';
import { DailyChallenges } from '../../../play/daily/challenges.js';
import { formatDay, parseDay, type Day } from '../../../play/daily/day.js';
import { DAY_LOGS, isDayOpen, playableLog } from '../../../play/daily/log.js';
import { go, place } from '../../platform/location.js';
import { device } from '../../platform/storage/device.js';
import { today } from '../../platform/today.js';
import { Button, type Action } from '../../ui/button.js';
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

type DailyRoute = Extract<Route, `/daily${string}`>;

interface OnDayProps {
  route: DailyRoute;
  /** Puts the day in the address, so that neither midnight nor a reload changes the board. */
  pins?: boolean;
  children: (daily: DailyChallenges) => VNode;
}

export function backToDay(day: Day): { href: string; label: string } {
  return { href: hrefOf('/daily', { date: day === today() ? undefined : day }), label: say.daily };
}

/** Leads to the same challenge of today, unless `day` is today. */
export function todayAction(route: DailyRoute, day: Day, label: string): Action | undefined {
  return day === today() ? undefined : { label, href: hrefOf(route, { date: today() }) };
}

function openDay(date: string): Result<Day> {
  const day = parseDay(date);
  if (!day.ok) return fail(day.error.code, say.noSuchDay);
  if (day.value <= today() || isDayOpen(day.value, today(), device.list(DAY_LOGS))) return day;
  return fail('not-begun', say.notBegun({ day: formatDay(day.value) }));
}

export function OnDay({ route, pins, children }: OnDayProps): VNode {
  const own = useRef(place.peek());
  // On leaving, the address changes a moment before the next screen has loaded.
  if (place.value.path === route) own.current = place.value;
  const date = own.current.params.get('date');
  const day = openDay(date ?? today());
  useLayoutEffect(() => {
    if (pins && date === null) go(hrefOf(route, { date: today() }), { replace: true });
  }, [date]);
  if (day.ok) return children(dailyChallenges(day.value));
  return (
    <Screen title={say.daily}>
      <div class="card stack">
        <p>{day.error.message}</p>
        <div class="row">
          <Button kind="primary" href={hrefOf('/daily')}>
            {say.todaysChallenges}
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
