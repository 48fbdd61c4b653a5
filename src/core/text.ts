// Wording numbers, and quoting users' text.
import { formatNumber } from '../messages/format.js';

/** Control characters, and those that break a line or turn its direction. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** The text with line breaks and other control characters escaped as in JSON: `\u001b`. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A short, quoted copy of user input that is safe to put in a message. */
export function quote(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}

/** For commands and tools, which are in English. A count with its noun: `1 stone`, `4 stones`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${Math.round(count) === 1 ? noun : plural}`;
}

/** Time that is left, as `2:05`. It shows `0:00` only once none is. */
export function formatCountdown(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
