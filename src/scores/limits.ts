// How large a scores file or an import may be.
import { fail, type Failure } from '../core/result.js';
import * as say from '../messages/compiled/score-files.js';

export const MAX_SCORES_BYTES = 32 * 2 ** 20;
export const MAX_ENTRIES = 200_000;

/** The most lines in an import: room for an empty one after every entry. */
export const MAX_LINES = 500_000;
export const MAX_LINE_LENGTH = 100_000;

/** Room for the titles, notes and totals that hold a number but are no entries. */
const SPARE_LINES = 1000;

/** Why a text is too large to import, if it is. It stops at the first sign, and copies nothing. */
export function whyOversized(text: string): Failure | undefined {
  let withNumbers = 0;
  const lineEnd = /\r\n?|\n|$/g;
  for (let line = 1, start = 0; start < text.length; line++, start = lineEnd.lastIndex) {
    if (line > MAX_LINES)
      return { code: 'too-many', message: say.tooManyLines({ limit: MAX_LINES }) };
    if (lineEnd.exec(text)!.index - start > MAX_LINE_LENGTH)
      return { code: 'too-large', message: say.lineTooLong({ line, limit: MAX_LINE_LENGTH }) };
    if (/\d/.test(text.slice(start, lineEnd.lastIndex))) withNumbers++;
    if (withNumbers > MAX_ENTRIES + SPARE_LINES) return tooManyEntries().error;
  }
  return undefined;
}

export function tooManyEntries(): { ok: false; error: Failure } {
  return fail('too-many', say.tooManyEntries({ limit: MAX_ENTRIES }));
}

export function tooManyBytes(): { ok: false; error: Failure } {
  return fail('too-large', say.tooManyBytes({ limit: MAX_SCORES_BYTES / 2 ** 20 }));
}
