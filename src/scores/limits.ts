// How large a scores file or an import may be.
import { fail, type Failure } from '../core/result.js';
import { formatNumber } from '../core/text.js';

/** The largest scores file or import. */
export const MAX_SCORES_BYTES = 32 * 2 ** 20;
/** The most entries in a scores file or an import. */
export const MAX_ENTRIES = 200_000;

/** The refusal of `what` for its number of entries. */
export function tooManyEntries(what: string): { ok: false; error: Failure } {
  return fail('too-many', `${what} is over the limit of ${formatNumber(MAX_ENTRIES)} entries.`);
}

/** The refusal of `what` for its size. */
export function tooManyBytes(what: string): { ok: false; error: Failure } {
  return fail('too-large', `${what} is over the limit of ${MAX_SCORES_BYTES / 2 ** 20} MB.`);
}
