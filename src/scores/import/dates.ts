// Dates as people and spreadsheets write them. A time without a zone is taken as UTC.
import { utc } from '@date-fns/utc';
import { parse } from 'date-fns/parse';
import { parseISO } from 'date-fns/parseISO';
import { ok } from '../../core/result.js';
import { quote } from '../../core/text.js';
import { fault, type Checked } from '../fault.js';
import { keyword } from './values.js';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Spellings of a day, with spaces for its punctuation and three letters for a word. */
const DAY_FORMATS = {
  unambiguous: ['yyyy M d', 'do MMM yy', 'do MMM yyyy', 'MMM do yyyy'],
  'day-first': ['d M yyyy', 'd M yy'],
  'month-first': ['M d yyyy', 'M d yy'],
};
/** Spellings of a time, without spaces. */
const TIME_FORMATS = ['', 'XXX', 'X'].flatMap((zone) =>
  ['H:mm', 'H:mm:ss', 'h:mma', 'h:mm:ssa', 'K:mma', 'K:mm:ssa'].map((time) => time + zone),
);
/** Two-digit years are those within 50 of this. */
const REFERENCE_DAY = Date.UTC(2020, 0, 1);

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const BEFORE_TIME = /(?:t|,? +(?:at )?)(?=\d\d?:\d\d)/;
const PART_OF_A_SECOND = /(?<=:\d\d:\d\d)[.,](\d+)/;

/** At this hour in UTC, the date is the same from Hawaii to New Zealand. */
const HOUR_OF_A_BARE_DAY = 10 * 3_600_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** The time by the first format that fits, or NaN. */
function parseAny(text: string, formats: readonly string[]): number {
  for (const format of formats) {
    const date = parse(text, format, REFERENCE_DAY, { in: utc });
    if (date.getFullYear() >= 1000) return date.getTime();
  }
  return NaN;
}

function dayAndTime(cell: string): string[] {
  return keyword(cell).replace(WEEKDAY, '').split(BEFORE_TIME);
}

/** Midnight UTC of a day, or NaN. */
function readDay(text: string, spelling: keyof typeof DAY_FORMATS): number {
  if (/^\d{4}-?\d\d-?\d\d$/.test(text))
    return spelling === 'unambiguous' ? parseISO(text, { in: utc }).getTime() : NaN;
  const words = text.split(/[-/., ]+/).map((word) => (/^\d/.test(word) ? word : word.slice(0, 3)));
  const hasYear = words[0]!.length === 4 || words.at(-1)!.length > 1;
  return hasYear ? parseAny(words.join(' '), DAY_FORMATS[spelling]) : NaN;
}

/** The order that a date proves by a number above 12, if it does. */
export function orderShownBy(cell: string): DateOrder | undefined {
  if (!/^\D*\d\d?\D/.test(cell.normalize('NFKC'))) return undefined;
  const [day = ''] = dayAndTime(cell);
  const possible = DATE_ORDERS.filter((order) => !Number.isNaN(readDay(day, order)));
  return possible.length === 1 ? possible[0] : undefined;
}

/** Milliseconds since midnight UTC, or NaN. */
function readTime(text: string | undefined): number {
  if (text === undefined) return HOUR_OF_A_BARE_DAY;
  const milliseconds = Math.round(Number(`0.${PART_OF_A_SECOND.exec(text)?.[1] ?? 0}`) * 1000);
  const plain = text.replace(PART_OF_A_SECOND, '').replace(/ |z|utc|gmt/g, '');
  return parseAny(plain, TIME_FORMATS) - REFERENCE_DAY + milliseconds;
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
  if (keyword(cell) === '') return ok('');
  const [day = '', time, ...more] = dayAndTime(cell);
  // Countries that write dates with points put the day first.
  const orders = order ? [order] : day.includes('.') ? (['day-first'] as const) : DATE_ORDERS;
  const plainDay = readDay(day, 'unambiguous');
  const days = Number.isNaN(plainDay) ? orders.map((each) => readDay(day, each)) : [plainDay];
  const [midnight = NaN, other] = new Set(days.filter(Number.isFinite));
  if (other !== undefined) {
    return fault('date-order-needed', `the date ${quote(cell)} could be day first or month first.`);
  }
  const moment = Number.isNaN(midnight) ? fromNumber(keyword(cell)) : midnight + readTime(time);
  if (!Number.isNaN(moment) && more.length === 0) return ok(new Date(moment).toISOString());
  return fault('bad-entry', `the date ${quote(cell)} cannot be read. Write it like 2026-01-31.`);
}
