// Scores that are not laid out as a table, rewritten as one line for line.
import { fail, ok, type Result } from '../../core/result.js';
import { COLUMNS } from '../text-format.js';
import type { Header } from './header.js';

/** Rows of quoted cells, and the header that they lack. */
export interface Rewritten {
  readonly text: string;
  readonly header: Header;
}

const LONGEST_LINE = 300;
const LIST_HEADER = /^(?:name|player):? (?:score|points)$/i;
const MARKED_ITEM = /^(?:\d+[.)] +|[-*•] +)?(.+?)(?:: *| [-–—] +)(\S+)$/;
// After a name that ends in a digit, a space could as well be grouping the score's thousands.
const SPACED_ITEM = /^(.*[^\d ]) +(\S+)$/;

function tableOf(fields: readonly string[], rows: readonly (readonly string[])[]): Rewritten {
  const quoted = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
  const columns = Object.fromEntries(fields.map((field, index) => [field, index]));
  const layout = { separator: ',', quoted: true } as const;
  return {
    text: rows.map((cells) => cells.map(quoted).join(',')).join('\n'),
    header: {
      layout,
      columns,
      cells: fields,
      linesAbove: 0,
      isScoresFile: false,
      isVerbatim: true,
    },
  };
}

function cellsOfJson(line: string): string[] | undefined {
  try {
    const entry = JSON.parse(line) as Record<string, string | number | boolean | null>;
    return 'name' in entry ? COLUMNS.map((field) => String(entry[field] ?? '')) : undefined;
  } catch {
    return undefined;
  }
}

/** What `tiltsow scores --json` prints: an entry a line. Undefined for any other text. */
export function fromJsonLines(text: string): Result<Rewritten> | undefined {
  if (!/^\s*\{\s*"/.test(text)) return undefined;
  const rows = text.split('\n').map((line) => (line.trim() === '' ? [] : cellsOfJson(line)));
  if (rows.every((row) => row !== undefined)) return ok(tableOf(COLUMNS, rows));
  const line = rows.indexOf(undefined) + 1;
  return fail('bad-rows', `Line ${line}: this is not a whole JSON object with a "name".`);
}

/** A typed list: `Ada: 5120`, `1. Ada - 5120`, or under the line `name score`, `Ada 5120`. */
export function fromTypedList(text: string): Rewritten | undefined {
  const lines = text.split('\n').map((line) => line.trim());
  const first = lines.findIndex(Boolean);
  const hasHeader = LIST_HEADER.test(lines[first]!);
  const rows: string[][] = [];
  for (const [index, line] of lines.entries()) {
    if (line.length > LONGEST_LINE) return undefined;
    const item = MARKED_ITEM.exec(line) ?? (hasHeader ? SPACED_ITEM.exec(line) : null);
    if (line === '' || (hasHeader && index === first)) rows.push([]);
    else if (item && (hasHeader || /^\d/.test(item[2]!))) rows.push(item.slice(1));
    else if (hasHeader) rows.push([line]);
    else return undefined;
  }
  return tableOf(['name', 'score'], rows);
}
