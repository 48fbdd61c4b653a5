// Players' names: what is allowed, and when two are the same.
import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result.js';
import * as say from '../messages/compiled/name-faults.js';

/** The longest name, in characters as people see them. */
const MAX_NAME_LENGTH = 40;
const MAX_NAME_CODE_UNITS = 1000;

/** What Unicode lets a font leave out, and the other characters that are drawn as nothing. */
const INVISIBLE = String.raw`\p{Default_Ignorable_Code_Point}\u2800\ufff9-\ufffc\u{13430}-\u{1343f}\u{1d159}`;
const VISIBLE = new RegExp(String.raw`[^\s\p{M}\p{Cf}${INVISIBLE}]`, 'u');

const VIRAMA = String.raw`[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0bcd\u0c4d\u0ccd\u0d4d\u0dca]`;
/** Where an invisible character is part of the spelling, because it shapes its neighbours. */
const SPELLING = [
  // Emoji: a joiner between two, the coloured form of a symbol, a keycap, a region's flag.
  /(?<=\p{Extended_Pictographic}(?:\ufe0f|\p{Emoji_Modifier})?)\u200d(?=\p{Extended_Pictographic})/u,
  /(?<=\p{Extended_Pictographic})(?<=[^\p{Emoji_Presentation}]|[\u2000-\u3299])\ufe0f/u,
  /(?<=[\d#*])\ufe0f(?=\u20e3)/u,
  /(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{5}\u{e007f}/u,
  // Persian's half space, the joiners of Indic conjuncts, and Mongolian's letter forms.
  /(?<=\p{scx=Arabic})\u200c(?=\p{scx=Arabic})/u,
  new RegExp(String.raw`(?<=${VIRAMA})[\u200c\u200d]|[\u200c\u200d](?=${VIRAMA})`, 'u'),
  /(?<=[\u1820-\u18aa])[\u180b-\u180f]/u,
];
/** Any invisible character; it is captured where it is part of the spelling. */
const INVISIBLE_OR_SPELLING = new RegExp(
  `(${SPELLING.map(({ source }) => source).join('|')})|[${INVISIBLE}]`,
  'gu',
);

function isTooLong(name: string): boolean {
  if (name.length <= MAX_NAME_LENGTH) return false;
  return (
    name.length > MAX_NAME_CODE_UNITS ||
    [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH
  );
}

/** As `checkName`, but it allows an invisible name, since a release could store one. */
export function checkStoredName(text: string): Result<string> {
  const name = text.trim();
  if (name === '') return fail('empty-name', say.empty);
  // Line separators and direction overrides would disturb the rest of a table as controls do.
  if (/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u.test(name)) {
    return fail('bad-name', say.control);
  }
  if (isTooLong(name)) return fail('long-name', say.tooLong({ limit: MAX_NAME_LENGTH }));
  return ok(name);
}

/** A name that someone enters, without outer spaces; or why it cannot be used. */
export function checkName(text: string): Result<string> {
  const name = checkStoredName(text);
  if (!name.ok || VISIBLE.test(name.value)) return name;
  return fail('empty-name', say.invisible);
}

/** For names that are already stored, or that come in a link. */
export const NAME_SCHEMA = v.pipe(
  v.string(),
  v.check((name) => checkStoredName(name).ok),
);

/**
 * Equal for names that differ only in case, spacing, Unicode form, invisible characters, or the
 * shape of a quote or dash. A host stores these keys, so an ordinary name's key must never change.
 */
export function nameKey(name: string): string {
  return name
    .replace(INVISIBLE_OR_SPELLING, '$1')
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
