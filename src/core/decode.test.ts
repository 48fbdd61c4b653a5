// Decoding files as people save them.
import { expect, test } from 'vitest';
import { decodeText } from './decode.js';

const TEXT = 'name,score\r\nZoë O’Neil,120\r\nJosé,300\r\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1')],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('reads an empty file', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});

test('refuses UTF-32', () => {
  expect(() => decodeText(Uint8Array.of(0xff, 0xfe, 0, 0, 0x32, 0, 0, 0))).toThrow(/encoding/i);
});
