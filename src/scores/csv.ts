// Exporting scores as CSV whose text a spreadsheet neither runs nor turns into numbers or dates.
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { ScoreEntry } from './entry.js';
import { COLUMNS, fieldsOf } from './text-format.js';

const FORMULA = /[=+\-@＝＋－＠]|#[a-z/0]+[!?a]$/;
const NUMBER_OR_TIME = /(?=.*\d)[\d\s.,:/%()\p{Sc}+-]+(?:e[+-]?\d+|[ap]m?)?$/u;
const DATE =
  /(?=.*\d)[\d\s./-]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\d\s.,/-]*$/;
const TRUTH = /(?:true|false)$/;
// A guard is a leading apostrophe. Text that already has one gets another, so an import can strip it.
const NEEDS_GUARD = new RegExp(
  `^'*(?:${[FORMULA, NUMBER_OR_TIME, DATE, TRUTH].map(({ source }) => source).join('|')})`,
  'iu',
);
const USERS_TEXT = new Set(['variant', 'name', 'level', 'id']);

/** Makes Excel read a CSV file as UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

/** A cell's text without the apostrophe that an export put before it. */
export function unguard(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell;
}

function guarded(field: string, column: number): string {
  return USERS_TEXT.has(COLUMNS[column]!) && NEEDS_GUARD.test(field) ? `'${field}` : field;
}

/** A header and a row for each entry, as RFC 4180 has them. */
export function formatCsv(entries: Iterable<ScoreEntry>): string {
  const rows = Array.from(entries, (entry) => fieldsOf(entry).map(guarded));
  // In much of Europe a spreadsheet splits at semicolons.
  return stringify([[...COLUMNS], ...rows], { record_delimiter: 'windows', quoted_match: ';' });
}
