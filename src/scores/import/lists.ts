// Scores that are not laid out as a table, as the rows of one.
import { fail, ok, type Result } from '../../core/result.js';
import { quote } from '../../core/text.js';
import * as say from '../../messages/compiled/score-import.js';
import { atLine } from '../../messages/compiled/score-files.js';
import { COLUMNS } from '../text-format.js';
import type { Header } from './header.js';
import type { ImportRow } from './rows.js';

export interface Sheet {
  readonly header: Omit<Header, 'layout'>;
  readonly rows: readonly ImportRow[];
}

const LONGEST_LINE = 300;
const LIST_HEADER = /^(?:name|player):? (?:score|points)$/i;
const MARKED_ITEM = /^(?:\d+[.)] +|[-*•] +)?(.+?)(?:: *| [-–—] +)(\S+)$/;
// After a name that ends in a digit, a space could as well be grouping the score's thousands.
const SPACED_ITEM = /^(?:\d+[.)] +|[-*•] +)?(.*[^\d ]) +(\S+)$/;
const LIKE_A_TITLE = /^(?:round|week|day|game|class|year|group|table) \d+$|\D (?:199|20[0-3])\d$/i;

function sheetOf(fields: readonly string[], lines: readonly (readonly string[])[]): Sheet {
  const columns = Object.fromEntries(fields.map((field, index) => [field, index]));
  return {
    header: { columns, cells: fields, linesAbove: 0, isScoresFile: false, isVerbatim: true },
    rows: lines.map((cells, index) => ({
      line: index + 1,
      cells: cells.map((cell) => cell.trim()),
    })),
  };
}

function cellsOfJson(line: string): string[] | undefined {
  try {
    const entry = JSON.parse(line) as Record<string, string | number | boolean | null>;
    // Only a whole entry is tiltsow's own, with an id that means one.
    if (!COLUMNS.every((field) => field in entry)) entry['id'] = null;
    return 'name' in entry ? COLUMNS.map((field) => String(entry[field] ?? '')) : undefined;
  } catch {
    return undefined;
  }
}

/** What `tiltsow scores --json` prints: an entry a line. Undefined for any other text. */
export function fromJsonLines(text: string): Result<Sheet> | undefined {
  if (!/^\s*\{\s*"/.test(text)) return undefined;
  const rows: string[][] = [];
  for (const line of text.split('\n')) {
    const cells = line.trim() === '' ? [] : cellsOfJson(line);
    if (!cells)
      return fail(
        'bad-rows',
        atLine({ line: rows.length + 1, problem: say.notJson({ field: 'name' }) }),
      );
    rows.push(cells);
  }
  return ok(sheetOf(COLUMNS, rows));
}

/**
 * A typed list: `Ada: 5120`, `1. Ada - 5120`, or `Ada 5120`. The last needs the line `name score`
 * above it, or `isSpaced`, for which it is tried when nothing else fits.
 */
export function fromTypedList(text: string, isSpaced = false): Result<Sheet> | undefined {
  const lines = text.split('\n').map((line) => line.trim());
  const first = lines.findIndex(Boolean);
  const hasHeader = LIST_HEADER.test(lines[first]!);
  const rows: string[][] = [];
  for (const [index, line] of lines.entries()) {
    if (line.length > LONGEST_LINE || (isSpaced && /[\t;|]|\D,/.test(line))) return undefined;
    const item = MARKED_ITEM.exec(line) ?? (hasHeader || isSpaced ? SPACED_ITEM.exec(line) : null);
    if (line === '' || (hasHeader && index === first)) rows.push([]);
    else if (item && (hasHeader || /^\d/.test(item[2]!))) rows.push(item.slice(1));
    else if (hasHeader) rows.push([line]);
    else return undefined;
  }
  if (!isSpaced || !LIKE_A_TITLE.test(lines[first]!)) return ok(sheetOf(['name', 'score'], rows));
  const problem = say.titleOrScore({ text: quote(lines[first]!), header: 'name score' });
  return fail('bad-header', atLine({ line: first + 1, problem }));
}
