// The text of `scores.txt`: a version line, a header, then one tab-separated entry a line.
import { parseISO } from 'date-fns/parseISO';
import { fail, ok, type Result } from '../core/result.js';
import * as say from '../messages/compiled/score-files.js';
import { checkEntry } from './check.js';
import type { ScoreEntry } from './entry.js';
import { isAmbiguousScore, readGameName, readMark, readScore } from './import/values.js';
import { MAX_ENTRIES, tooManyEntries } from './limits.js';
import { putEntry, type ScoreTable } from './table.js';

/** The fields of an entry, in the order they are written. */
export const COLUMNS = [
  'game',
  'variant',
  'name',
  'score',
  'level',
  'assisted',
  'date',
  'id',
] as const satisfies readonly (keyof ScoreEntry)[];

const FORMAT = 1;
const VERSION_LINE = /^\W*tiltsow scores format (\d+)/;
const MARKS = new Map([
  ['yes', true],
  ['no', false],
]);

export const HEADER = COLUMNS.join('\t');

/** A line that holds no valid entry. It stays in the file for its owner to mend. */
export interface UnreadableLine {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

export function unreadableHeading(file: string, lines: readonly UnreadableLine[]): string {
  return say.unreadableLines({ count: lines.length, file });
}

export function describeUnreadable({ line, reason }: UnreadableLine): string {
  return `line ${line}: ${reason}`;
}

export interface ScoresFile {
  readonly table: ScoreTable;
  readonly unreadable: readonly UnreadableLine[];
}

/** Whether a line is the version line; a failure if it names a format this program cannot read. */
export function checkVersionLine(line: string): Result<boolean> {
  const format = VERSION_LINE.exec(line)?.[1];
  if (format === undefined || Number(format) <= FORMAT) return ok(format !== undefined);
  return fail('newer-format', say.newerFormat({ format, known: FORMAT }));
}

/** Any ISO 8601 date or time, as someone may type it, in UTC. Other text is given back. */
function inUtc(date: string): string {
  if (/T.{8}(?:\.\d{3})?Z$/.test(date) || !/^\d{4}-\d\d-\d\d/.test(date)) return date;
  const timed = date.includes(':') ? date : `${date}T10:00`;
  return parseISO(/:.*[Z+-]/.test(timed) ? timed : `${timed}Z`).toJSON() ?? date;
}

function parseLine(line: string): Result<ScoreEntry> {
  const fields = line.trim().split('\t');
  if (fields.length !== COLUMNS.length) {
    return fail('bad-entry', say.wrongFieldCount({ wanted: COLUMNS.length, count: fields.length }));
  }
  const [game = '', variant, name, score = '', level, assisted = '', date = '', id] = fields.map(
    (field) => field.trim(),
  );
  return checkEntry({
    game: readGameName(game),
    variant,
    name,
    score: isAmbiguousScore(score) ? score : readScore(score),
    level,
    assisted: MARKS.get(assisted) ?? readMark(assisted),
    date: inUtc(date),
    id,
  });
}

/** Reads a scores file. Only a newer format or too many entries make it fail. O(n). */
export function parseScores(text: string): Result<ScoresFile> {
  const table: ScoreTable = new Map();
  const unreadable: UnreadableLine[] = [];
  const lines = `${text.replace(/\r\n?/g, '\n')}\n`;
  let start = 0;
  for (let lineNumber = 1; start < lines.length; lineNumber++) {
    const end = lines.indexOf('\n', start);
    const line = lines.slice(start, end);
    start = end + 1;
    if (line.trim() === '') continue;
    const entry = parseLine(line);
    if (entry.ok) {
      putEntry(table, entry.value, 'line');
    } else {
      const isVersionLine = checkVersionLine(line);
      if (!isVersionLine.ok) return isVersionLine;
      if (isVersionLine.value || line.trim().toLowerCase().replaceAll(' ', '') === HEADER) continue;
      unreadable.push({ line: lineNumber, text: line, reason: entry.error.message });
    }
    if (table.size + unreadable.length > MAX_ENTRIES) return tooManyEntries();
  }
  return ok({ table, unreadable });
}

export function fieldsOf(entry: ScoreEntry): string[] {
  const { game, variant, name, score, level, assisted, date, id } = entry;
  return [game, variant, name, String(score), level, assisted ? 'yes' : 'no', date, id];
}

/** Writes a scores file. Unreadable lines go last, unchanged. */
export function formatScores({ table, unreadable }: ScoresFile): string {
  const lines = [`# tiltsow scores format ${FORMAT}`, HEADER];
  for (const entry of table.values()) lines.push(fieldsOf(entry).join('\t'));
  for (const { text } of unreadable) lines.push(text);
  return `${lines.join('\n')}\n`;
}
