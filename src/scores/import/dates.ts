// Dates as people and spreadsheets write them. A time without a zone is taken as UTC.
import { fail, ok, type Result } from '../../core/result.js';
import { quote } from '../../core/text.js';
import { keyword } from './values.js';

/** The ways to read a date such as 01/02/2026. */
export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

type Day = readonly [year: number, month: number, day: number];

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const TIME =
  /(?:t|,? +(?:at )?)(\d\d?):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))? ?([ap]m)? ?(?:z|utc|gmt)?(?:([+-])(\d\d):?(\d\d)?)?$/;
const YEAR_FIRST = /^(\d{4})([-/.]?)(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?[ -]([a-z]{3,})[.,]?[ -](\d{4}|\d\d)$/;
const NAME_THEN_DAY = /^([a-z]{3,})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/;

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
/** At this hour in UTC, the date is the same from Hawaii to New Zealand. */
const HOUR_OF_A_BARE_DAY = 10 * HOUR;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

function dayPart(word: string): string {
  return word.replace(WEEKDAY, '').replace(TIME, '');
}

/** The order that a date proves by a number above 12, if it does. */
export function orderShownBy(cell: string): DateOrder | undefined {
  const [, first, , second] =
    (/^\d{4}/.test(cell) ? null : YEAR_LAST.exec(dayPart(keyword(cell)))) ?? [];
  return Number(first) > 12 ? 'day-first' : Number(second) > 12 ? 'month-first' : undefined;
}

function fullYear(text = ''): number {
  return text.length === 4 ? Number(text) : Number(text) + (Number(text) < 70 ? 2000 : 1900);
}

function readDay(text: string, order: DateOrder | undefined): Day | 'ambiguous' | undefined {
  const monthOf = (name = ''): number => MONTHS.indexOf(name.slice(0, 3)) + 1;
  let parts = YEAR_FIRST.exec(text);
  if (parts && (parts[2] || text.length === 8))
    return [Number(parts[1]), Number(parts[3]), Number(parts[4])];
  parts = DAY_THEN_NAME.exec(text);
  if (parts) return [fullYear(parts[3]), monthOf(parts[2]), Number(parts[1])];
  parts = NAME_THEN_DAY.exec(text);
  if (parts) return [fullYear(parts[3]), monthOf(parts[1]), Number(parts[2])];
  parts = YEAR_LAST.exec(text);
  if (!parts) return undefined;
  const [year, first, second] = [fullYear(parts[4]), Number(parts[1]), Number(parts[3])];
  if (order === 'month-first') return [year, first, second];
  // Countries that write dates with points put the day first.
  return order || parts[2] === '.' || first === second ? [year, second, first] : 'ambiguous';
}

/** Milliseconds since midnight UTC; NaN for an hour that no clock shows. */
function timeOfDay(word: string): number {
  const parts = TIME.exec(word);
  if (!parts) return HOUR_OF_A_BARE_DAY;
  const [, hours, minutes, seconds = '0', half, sign, zoneHours = 0, zoneMinutes = 0] = parts;
  if (Number(hours) > (half ? 12 : 23)) return NaN;
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  const zone = (sign === '-' ? -1 : 1) * (Number(zoneHours) * HOUR + Number(zoneMinutes) * MINUTE);
  const milliseconds = Math.round(Number(seconds.replace(',', '.')) * 1000);
  return hour * HOUR + Number(minutes) * MINUTE + milliseconds - zone;
}

/** The time behind a spreadsheet's day count or a Unix time, or NaN. */
function fromNumber(word: string): number {
  if (/^\d{10}(?:\d{3})?$/.test(word)) return Number(word.padEnd(13, '0'));
  if (!/^[2-7]\d{4}(?:[.,]\d+)?$/.test(word)) return NaN;
  const days = Number(word.replace(',', '.'));
  const time = SPREADSHEET_EPOCH + Math.round(days * 86_400) * 1000;
  return Number.isInteger(days) ? time + HOUR_OF_A_BARE_DAY : time;
}

/** A date as ISO 8601 in UTC; empty if the cell holds none. */
export function readDate(cell: string, order: DateOrder | undefined): Result<string> {
  // An export's own spelling, on a day that every month has, needs no work.
  if (/^\d{4}-\d\d-(?:[01]\d|2[0-8])T[\d:]{8}\.\d{3}Z$/.test(cell)) return ok(cell);
  const word = keyword(cell);
  if (word === '') return ok('');
  const day = readDay(dayPart(word), order);
  if (day === 'ambiguous') {
    return fail('date-order-needed', `The date ${quote(cell)} could be day first or month first.`);
  }
  let time = fromNumber(word);
  if (day) {
    const midnight = new Date(Date.UTC(day[0], day[1] - 1, day[2]));
    const exists = midnight.getUTCMonth() === day[1] - 1 && midnight.getUTCDate() === day[2];
    if (exists) time = midnight.getTime() + timeOfDay(word);
  }
  if (!Number.isNaN(time)) return ok(new Date(time).toISOString());
  return fail('bad-entry', `The date ${quote(cell)} cannot be read. Write it like 2026-01-31.`);
}
