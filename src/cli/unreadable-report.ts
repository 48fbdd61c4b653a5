// Tells the user about the lines of a scores file that hold no entry.
import { counted, formatNumber } from '../core/text.js';
import type { UnreadableLine } from '../scores/text-format.js';
import { warn } from './io/output.js';

const PROBLEMS_SHOWN = 5;

export function unreadableHeading(file: string, lines: readonly UnreadableLine[]): string {
  return `${counted(lines.length, 'line')} of ${file} cannot be read (kept in the file):`;
}

export function describeUnreadable({ line, reason }: UnreadableLine): string {
  return `line ${line}: ${reason}`;
}

export function reportUnreadable(file: string, lines: readonly UnreadableLine[]): void {
  if (lines.length === 0) return;
  const shown = lines.slice(0, PROBLEMS_SHOWN).map(describeUnreadable);
  if (lines.length > shown.length)
    shown.push(`and ${formatNumber(lines.length - shown.length)} more`);
  warn([unreadableHeading(file, lines), ...shown].join('\n  '));
}
