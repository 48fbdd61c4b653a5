// Wording numbers, and quoting users' text.
import { expect, test } from 'vitest';
import { counted, quote } from './text.js';
import { formatNumber } from '../messages/format.js';

test('words numbers', () => {
  expect([counted(1.2, 'point'), counted(-0.2, 'point')]).toEqual(['1 point', '0 points']);
  expect([0, 999, 1000, -12480, 1234567.4].map(formatNumber).join(' ')).toBe(
    '0 999 1,000 -12,480 1,234,567',
  );
  expect([counted(1, 'stone'), counted(0, 'stone')]).toEqual(['1 stone', '0 stones']);
});

test('a quoted input is short and cannot steer a terminal', () => {
  expect(quote('\x1b[2J\u202e\n👩‍👧')).toBe('"\\u001b[2J\\u202e\\u000a👩‍👧"');
  expect(quote('x'.repeat(500))).toHaveLength(43);
});
