// Turns the bytes of a user's file into text. The detector is heavy: import this only to read one.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';

/** A few words cannot tell more encodings apart. A byte-order mark also gives big-endian UTF-16. */
const includeEncodings = ['utf-8', 'utf-16le', 'windows-1252'];

/** The detector is slow, so it sees only this much around the first byte that is not ASCII. */
const SAMPLE_RADIUS = 2 ** 12;

/** A file's text, without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  let first = 0;
  while (first < bytes.length && bytes[first]! < 0x80) first++;
  const sample = bytes.subarray(Math.max(0, first - SAMPLE_RADIUS), first + SAMPLE_RADIUS);
  const { encoding } = chardet.detect(sample, { includeEncodings, noMatchEncoding: 'utf-8' });
  return legacyHookDecode(bytes, encoding?.replace('-le', 'le'));
}
