// Decoding files as people save them, and wording numbers.
import { expect, test } from 'vitest';
import { counted, decodeText, formatNumber, quote } from './text.js';

const TEXT = 'Zoë’s 5 € game\r\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 without one', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('Zo\xeb\x92s 5 \x80 game\r\n', 'latin1')],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('words numbers', () => {
  expect([0, 999, 1000, -12480, 1234567.4].map(formatNumber).join(' ')).toBe(
    '0 999 1,000 -12,480 1,234,567',
  );
  expect([counted(1, 'stone'), counted(0, 'stone')]).toEqual(['1 stone', '0 stones']);
});

test('a quoted input is short and cannot steer a terminal', () => {
  expect(quote('\x1b[2J')).toBe('"\ufffd[2J"');
  expect(quote('x'.repeat(500))).toHaveLength(43);
});
