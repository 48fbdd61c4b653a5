// A pseudo-language for tests: English that is 40% longer, and has no plain English letter.
import { TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Language } from './modules.js';

const GROWTH = 0.4;

/** With these, a test can read the pseudo-language back as English. */
export const PSEUDO_LETTERS = {
  plain: 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ',
  accented: 'áþçðéƒğĥíĵķļṃñóρɋŕšţúνŵẍýžÁßÇÐÉƑĞĤÍĴĶĻṂÑÓṔɊŔŠŢÚṼŴẌÝŽ',
  padding: 'ŋ',
};

/** The words themselves grow, as they do in a real language. */
export function pseudoText(text: string): string {
  const { plain, accented, padding } = PSEUDO_LETTERS;
  const letters = text.replace(/[^a-z]/gi, '').length;
  const extra = Math.ceil(GROWTH * text.length);
  const owed = (count: number): number => Math.ceil((extra * count) / letters);
  let count = 0;
  return text.replace(
    /[a-z]/gi,
    (letter) => accented[plain.indexOf(letter)] + padding.repeat(-owed(count) + owed(++count)),
  );
}

function translate(parts: MessageFormatElement[]): MessageFormatElement[] {
  return parts.map((part) => {
    if (part.type === TYPE.literal) return { ...part, value: pseudoText(part.value) };
    if (part.type === TYPE.tag) return { ...part, children: translate(part.children) };
    if (part.type !== TYPE.plural && part.type !== TYPE.select) return part;
    const options = Object.entries(part.options).map(
      ([key, { value }]) => [key, { value: translate(value) }] as const,
    );
    return { ...part, options: Object.fromEntries(options) };
  });
}

/** Bulgarian has the plural forms of English, and dates that cannot be taken for English. */
export const PSEUDO: Language = { locale: 'bg', translate };
