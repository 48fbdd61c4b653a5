// Scores as aligned lines of plain text.
import stringWidth from 'string-width';
import { formatNumber } from '../messages/format.js';
import type { ScoreEntry } from '../scores/entry.js';

// Measuring by grapheme is slow, so the commonest scripts are counted by code unit.
const NARROW = /^[ -~\u00c0-\u024f\u0391-\u03c9\u0400-\u045f]*$/;
const WIDE = /[\u3041-\u3096\u30a1-\u30fa\u4e00-\u9fff\uac00-\ud7a3]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LEFT_TO_RIGHT_MARK = '\u200e';

/** A function for the columns that text takes in a terminal, which measures no word twice. */
function widthMeter(): (text: string) => number {
  const known = new Map<string, number>();
  const measure = (word: string): number => {
    const narrow = word.replace(WIDE, '');
    const width = NARROW.test(narrow) ? 2 * word.length - narrow.length : stringWidth(word);
    known.set(word, width);
    return width;
  };
  const ofWord = (word: string): number => {
    if (NARROW.test(word)) return word.length;
    return known.get(word) ?? measure(word);
  };
  return (text) =>
    NARROW.test(text)
      ? text.length
      : text
          .replace(LEFT_TO_RIGHT_MARK, '')
          .split(' ')
          .reduce((sum, word) => sum + 1 + ofWord(word), -1);
}

function localDay(date: string): string {
  const time = new Date(date);
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;
}

/** A function for an entry's day in the local time zone, as `2026-01-31`. It remembers each hour. */
function dayNamer(): (entry: ScoreEntry) => string {
  // Null for an hour with a midnight in it, as in a zone that is half an hour off.
  const known = new Map<string, string | null>();
  return ({ date }) => {
    const hour = date.slice(0, '2026-01-31T18'.length);
    let day = known.get(hour);
    if (day === undefined) {
      const first = localDay(`${hour}:00Z`);
      day = first === localDay(`${hour}:59Z`) ? first : null;
      known.set(hour, day);
    }
    return day ?? localDay(date);
  };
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
  const widthOf = widthMeter();
  const dayOf = dayNamer();
  // One pass: ranked entries lie scattered in memory, so every further visit to them is slow.
  const rows = entries.map((entry, index) => {
    const name = isolatedName(entry);
    return {
      rank: String(firstRank + index),
      name,
      nameWidth: widthOf(name),
      score: formatNumber(entry.score),
      day: dayOf(entry),
      notes: notes(entry),
    };
  });
  const hasNotes = rows.some((row) => row.notes !== '');
  const titles = { rank: '#', name: 'Name', nameWidth: 'Name'.length, score: 'Score', day: 'Date' };
  rows.unshift({ ...titles, notes: hasNotes ? 'Notes' : '' });

  const widest = (measure: (row: (typeof rows)[number]) => number): number =>
    rows.reduce((most, row) => Math.max(most, measure(row)), 0);
  const ranks = rows.at(-1)!.rank.length;
  const names = widest((row) => row.nameWidth);
  const scores = widest((row) => row.score.length);
  const days = widest((row) => row.day.length);
  const widths = [
    ranks,
    names,
    scores,
    days,
    ...(hasNotes ? [widest((row) => widthOf(row.notes))] : []),
  ];
  const fits = widths.reduce((sum, width) => sum + width + 2, -2) <= maxWidth;

  return rows.map((row) => {
    const gap = ' '.repeat(names - row.nameWidth + 2 + scores - row.score.length);
    const day = fits ? `  ${row.notes ? row.day.padEnd(days) : row.day}` : '';
    return `${row.rank.padStart(ranks)}  ${row.name}${gap}${row.score}${day}${row.notes && `  ${row.notes}`}`;
  });
}
