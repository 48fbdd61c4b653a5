// The encodings that can be chosen for an import, and telling which one was taken.
import { quote } from '../../core/text.js';

/** What Windows, DOS and the Mac saved before Unicode, by standard name. */
export const LEGACY_ENCODINGS: ReadonlyMap<string, string> = new Map([
  ['windows-1252', 'Western European'],
  ['iso-8859-15', 'Western European'],
  ['macintosh', 'Western European'],
  ['windows-1250', 'Central European'],
  ['iso-8859-2', 'Central European'],
  ['windows-1251', 'Cyrillic'],
  ['koi8-r', 'Cyrillic'],
  ['koi8-u', 'Cyrillic'],
  ['ibm866', 'Cyrillic'],
  ['iso-8859-5', 'Cyrillic'],
  ['x-mac-cyrillic', 'Cyrillic'],
  ['windows-1253', 'Greek'],
  ['iso-8859-7', 'Greek'],
  ['windows-1254', 'Turkish'],
  ['windows-1255', 'Hebrew'],
  ['windows-1256', 'Arabic'],
  ['windows-1257', 'Baltic'],
  ['windows-1258', 'Vietnamese'],
  ['windows-874', 'Thai'],
  ['gbk', 'Simplified Chinese'],
  ['gb18030', 'Simplified Chinese'],
  ['big5', 'Traditional Chinese'],
  ['shift_jis', 'Japanese'],
  ['euc-jp', 'Japanese'],
  ['euc-kr', 'Korean'],
]);

/** How a file that is not Unicode was read. */
export interface GuessedEncoding {
  readonly encoding: string;
  /** A name that the encoding makes a difference to. */
  readonly name: string;
}

/** `Cyrillic (windows-1251)`. */
export function describeEncoding(encoding: string): string {
  return `${LEGACY_ENCODINGS.get(encoding) ?? 'Unicode'} (${encoding})`;
}

export function describeReading({ encoding, name }: GuessedEncoding): string {
  return `The file was read as ${describeEncoding(encoding)}, which gives the name ${quote(name)}.`;
}
