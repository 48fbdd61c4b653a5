// Turns the bytes of a user's file into text. The detector is heavy: import this only to read one.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'chardet';

/**
 * A file's text in its likeliest encoding, without a byte-order mark. Throws for one that has no
 * decoder, such as UTF-32. Detection is statistical, and slow on megabytes: it can misjudge a file
 * of a few words, and knows UTF-16 only by its mark. Text that is known to be UTF-8 needs none.
 */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(detect(bytes)!).decode(bytes);
}
