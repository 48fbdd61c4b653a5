// The encodings that can be chosen for an import, and telling which one was taken.
import { quote } from '../../core/text.js';
import * as say from '../../messages/compiled/encodings.js';

/** What Windows, DOS and the Mac saved before Unicode, by standard name. */
export const LEGACY_ENCODINGS: ReadonlyMap<string, string> = new Map([
  ['windows-1252', say.western],
  ['iso-8859-15', say.western],
  ['macintosh', say.western],
  ['windows-1250', say.central],
  ['iso-8859-2', say.central],
  ['windows-1251', say.cyrillic],
  ['koi8-r', say.cyrillic],
  ['koi8-u', say.cyrillic],
  ['ibm866', say.cyrillic],
  ['iso-8859-5', say.cyrillic],
  ['x-mac-cyrillic', say.cyrillic],
  ['windows-1253', say.greek],
  ['iso-8859-7', say.greek],
  ['windows-1254', say.turkish],
  ['windows-1255', say.hebrew],
  ['windows-1256', say.arabic],
  ['windows-1257', say.baltic],
  ['windows-1258', say.vietnamese],
  ['windows-874', say.thai],
  ['gbk', say.simplifiedChinese],
  ['gb18030', say.simplifiedChinese],
  ['big5', say.traditionalChinese],
  ['shift_jis', say.japanese],
  ['euc-jp', say.japanese],
  ['euc-kr', say.korean],
]);

/** How a file that is not Unicode was read. */
export interface GuessedEncoding {
  readonly encoding: string;
  /** A name that the encoding makes a difference to. */
  readonly name: string;
}

/** `Cyrillic (windows-1251)`. */
export function describeEncoding(encoding: string): string {
  return say.named({ script: LEGACY_ENCODINGS.get(encoding) ?? say.unicode, encoding });
}

export function describeReading({ encoding, name }: GuessedEncoding): string {
  return say.readAs({ encoding: describeEncoding(encoding), name: quote(name) });
}
