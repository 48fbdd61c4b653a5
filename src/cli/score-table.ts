// Scores as aligned lines of plain text.
import stringWidth from 'string-width';
import { counted, formatNumber } from '../core/text.js';
import type { ScoreEntry } from '../scores/entry.js';
import type { UnreadableLine } from '../scores/text-format.js';

// Measuring by grapheme is slow, so the commonest scripts are counted by code unit.
const NARROW = /^[ -~\u00c0-\u024f\u0391-\u03c9\u0400-\u045f]*$/;
const WIDE = /[\u3041-\u3096\u30a1-\u30fa\u4e00-\u9fff\uac00-\ud7a3]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LEFT_TO_RIGHT_MARK = '\u200e';
const PROBLEMS_SHOWN = 5;

interface Column {
  readonly title: string;
  readonly alignRight?: boolean;
  readonly cell: (entry: ScoreEntry, index: number) => string;
}

/** A function for the columns that text takes in a terminal, which measures no text twice. */
function widthMeter(): (text: string) => number {
  const known = new Map<string, number>();
  return (text) => {
    if (NARROW.test(text)) return text.length;
    const narrow = text.replace(WIDE, '');
    if (NARROW.test(narrow)) return 2 * text.length - narrow.length;
    const width = known.get(text) ?? stringWidth(text);
    known.set(text, width);
    return width;
  };
}

/** An entry's day in the local time zone, as `2026-01-31`. */
function localDay({ date }: ScoreEntry): string {
  const time = new Date(date);
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;
}

function notes({ level, assisted }: ScoreEntry): string {
  return (level && `vs ${level}`) + (level && assisted ? ', ' : '') + (assisted ? 'assisted' : '');
}

/** Keeps a terminal that reorders Arabic or Hebrew from pulling the score into the name. */
function isolatedName({ name }: ScoreEntry): string {
  return RIGHT_TO_LEFT.test(name) ? name + LEFT_TO_RIGHT_MARK : name;
}

/**
 * A heading line, then a line for each of the ranked entries. `firstRank` is for a later page;
 * dates are left out if the table would be wider than `maxWidth`.
 */
export function scoreTableLines(
  entries: readonly ScoreEntry[],
  { firstRank = 1, maxWidth = Infinity }: { firstRank?: number; maxWidth?: number } = {},
): string[] {
  const columns: Column[] = [
    { title: '#', alignRight: true, cell: (_, index) => String(firstRank + index) },
    { title: 'Name', cell: isolatedName },
    { title: 'Score', alignRight: true, cell: ({ score }) => formatNumber(score) },
    { title: 'Date', cell: localDay },
  ];
  if (entries.some(notes)) columns.push({ title: 'Notes', cell: notes });

  const widthOf = widthMeter();
  const measured = columns.map((column) => {
    const cells = [column.title, ...entries.map(column.cell)];
    const widths = cells.map(widthOf);
    return { ...column, cells, widths, width: widths.reduce((a, b) => Math.max(a, b)) };
  });
  const fits = measured.reduce((sum, { width }) => sum + width + 2, -2) <= maxWidth;
  const shown = fits ? measured : measured.filter(({ cell }) => cell !== localDay);

  return Array.from({ length: entries.length + 1 }, (_, row) => {
    let line = '';
    for (const { cells, widths, width, alignRight } of shown) {
      const padding = ' '.repeat(width - widths[row]!);
      line += alignRight ? `${padding}${cells[row]}  ` : `${cells[row]}${padding}  `;
    }
    return line.trimEnd();
  });
}

/** A report of the lines of a scores file that could not be read; empty if there are none. */
export function unreadableReport(file: string, lines: readonly UnreadableLine[]): string[] {
  if (lines.length === 0) return [];
  const more = lines.length - PROBLEMS_SHOWN;
  return [
    `${counted(lines.length, 'line')} of ${file} cannot be read (kept in the file):`,
    ...lines.slice(0, PROBLEMS_SHOWN).map(({ line, reason }) => `  line ${line}: ${reason}`),
    ...(more > 0 ? [`  and ${formatNumber(more)} more`] : []),
  ];
}
