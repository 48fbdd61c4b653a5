// Dates as people and spreadsheets write them. A time without a zone is taken as UTC.
import { parse } from 'date-fns/parse';
import { ok } from '../../core/result.js';
import { quote } from '../../core/text.js';
import { fault, type Checked } from '../fault.js';
import { keyword } from './values.js';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const TIME =
  /(?:t|,? +(?:at )?)(\d\d?):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))? ?([ap]m)? ?(?:z|utc|gmt)?(?:([+-])(\d\d):?(\d\d)?)?$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(?:\d{4}|\d\d)$/;

/** Spellings of a day, with spaces for its punctuation and three letters for its month. */
const FORMATS = {
  unambiguous: ['yyyy M d', 'yyyyMMdd', 'd MMM yy', 'd MMM yyyy', 'MMM d yyyy'],
  'day-first': ['d M yy', 'd M yyyy'],
  'month-first': ['M d yy', 'M d yyyy'],
};
/** Two-digit years are those within 50 of this. */
const REFERENCE_DAY = new Date(2020, 0, 1);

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

/** Midnight UTC of a day, or NaN. */
function readDay(text: string, order: DateOrder | undefined): number | 'ambiguous' {
  const [, first, mark, second] = YEAR_LAST.exec(text) ?? [];
  // Countries that write dates with points put the day first.
  if (mark && !order && mark !== '.' && Number(first) !== Number(second)) return 'ambiguous';
  const plain = text
    .replace(/(?<=\d)(?:st|nd|rd|th)|(?<=[a-z]{3})[a-z]+/g, '')
    .replace(/[-/., ]+/g, ' ');
  if (!/^\d{8}$|^\w+ \w+ \w\w+$|^\d{4} \d+ \d$/.test(plain)) return NaN;
  for (const format of FORMATS[mark ? (order ?? 'day-first') : 'unambiguous']) {
    const day = parse(plain, format, REFERENCE_DAY);
    if (day.getFullYear() >= 1000)
      return Date.UTC(day.getFullYear(), day.getMonth(), day.getDate());
  }
  return NaN;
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

export function readDate(cell: string, order: DateOrder | undefined): Checked<string> {
  // An export's own spelling needs no work.
  if (/^\d{4}-.*Z$/.test(cell) && new Date(cell).toJSON() === cell) return ok(cell);
  const word = keyword(cell);
  if (word === '') return ok('');
  const day = readDay(dayPart(word), order);
  if (day === 'ambiguous') {
    return fault('date-order-needed', `the date ${quote(cell)} could be day first or month first.`);
  }
  const time = Number.isNaN(day) ? fromNumber(word) : day + timeOfDay(word);
  if (!Number.isNaN(time)) return ok(new Date(time).toISOString());
  return fault('bad-entry', `the date ${quote(cell)} cannot be read. Write it like 2026-01-31.`);
}
