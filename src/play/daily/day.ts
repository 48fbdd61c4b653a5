// Calendar days, written as `2027-01-31`. As text, they sort by time.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result.js';
import { quote } from '../../core/text.js';
import { formatDate } from '../../messages/format.js';

export type Day = string;

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** How far the Line Islands are ahead of UTC. */
const EARLIEST_ZONE_MS = 14 * HOUR_MS;

export const FIRST_DAY: Day = '2000-01-01';

const dayInUtc = (time: number): Day => new Date(time).toISOString().slice(0, 10);

function isDay(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && dayInUtc(time) === text;
}

export function parseDay(text: string): Result<Day> {
  if (!isDay(text)) return fail('bad-date', `${quote(text)} is not a date such as 2027-01-31.`);
  if (text < FIRST_DAY) return fail('bad-date', `The first challenge is that of ${FIRST_DAY}.`);
  return ok(text);
}

export const DAY_SCHEMA = v.pipe(
  v.string(),
  v.check((text) => parseDay(text).ok, 'not a date'),
);

/** The day that a moment falls on in this device's time zone. */
export function localDay(moment: Date): Day {
  return dayInUtc(moment.getTime() - moment.getTimezoneOffset() * 60_000);
}

export function latestDayOnEarth(time: number): Day {
  return dayInUtc(time + EARLIEST_ZONE_MS);
}

/** Counted from 1970-01-01. */
export function dayNumber(day: Day): number {
  return Date.parse(day) / DAY_MS;
}

export function addDays(day: Day, count: number): Day {
  return dayInUtc((dayNumber(day) + count) * DAY_MS);
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** Every day of the month that `day` is in. */
export function daysOfMonth(day: Day): Day[] {
  const month = day.slice(0, 8);
  return Array.from({ length: 31 }, (_, index) => addDays(`${month}01`, index)).filter((each) =>
    each.startsWith(month),
  );
}

const STYLES = {
  medium: { day: 'numeric', month: 'long', year: 'numeric' },
  short: { day: 'numeric', month: 'long' },
  month: { month: 'long', year: 'numeric' },
  briefMonth: { month: 'short' },
  weekday: { weekday: 'short' },
} as const;

export function formatDay(day: Day, style: keyof typeof STYLES = 'medium'): string {
  return formatDate(new Date(day), { ...STYLES[style], timeZone: 'UTC' });
}
