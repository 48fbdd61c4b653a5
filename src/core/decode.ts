// Turns the bytes of a user's file into text. The detector is heavy: import this only to read one.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'chardet';

/** The detector takes half a second a megabyte, so it sees this much around the first byte that tells. */
const SAMPLE_RADIUS = 2 ** 14;

/**
 * A file's text in its likeliest encoding, without a byte-order mark. Throws for one that has no
 * decoder, such as UTF-32. Detection is statistical: it can misjudge a file
 * of a few words, and knows UTF-16 only by its mark. Text that is known to be UTF-8 needs none.
 */
export function decodeText(bytes: Uint8Array): string {
  let first = 0;
  while (first < bytes.length && bytes[first]! < 0x80) first++;
  const sample = bytes.subarray(Math.max(0, first - SAMPLE_RADIUS), first + SAMPLE_RADIUS);
  return new TextDecoder(detect(sample)!).decode(bytes);
}
