// Players' names: what is allowed, and when two are the same.
import * as v from 'valibot';
import { ok } from '../core/result.js';
import { fault, type Checked } from './fault.js';

/** The longest name, in characters as people see them. */
export const MAX_NAME_LENGTH = 40;
const MAX_NAME_CODE_UNITS = 1000;

function isTooLong(name: string): boolean {
  if (name.length <= MAX_NAME_LENGTH) return false;
  return (
    name.length > MAX_NAME_CODE_UNITS ||
    [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH
  );
}

/** The name without outer spaces, or why it cannot be used. */
export function checkName(text: string): Checked<string> {
  const name = text.trim();
  if (name === '') return fault('empty-name', 'a name cannot be empty.');
  // Line separators and direction overrides would disturb the rest of a table as controls do.
  if (/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u.test(name)) {
    return fault(
      'bad-name',
      'a name cannot contain control characters, such as a tab or a line break.',
    );
  }
  if (isTooLong(name))
    return fault('long-name', `a name has at most ${MAX_NAME_LENGTH} characters.`);
  return ok(name);
}

export const NAME_SCHEMA = v.pipe(
  v.string(),
  v.check((name) => checkName(name).ok),
);

/** Equal for names that differ only in case, spacing, Unicode form, or the shape of a quote or dash. */
export function nameKey(name: string): string {
  return name
    .trim()
    .replace(/[‘’ʼ`´′]/g, "'")
    .replace(/[“”„]/g, '"')
    .normalize('NFKC')
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .toUpperCase()
    .toLowerCase()
    .normalize('NFC');
}
