// Tells the user about the lines of a scores file that hold no entry.
import { counted, formatNumber } from '../core/text.js';
import type { UnreadableLine } from '../scores/text-format.js';

const PROBLEMS_SHOWN = 5;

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
