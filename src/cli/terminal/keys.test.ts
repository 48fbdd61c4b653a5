// Raw input as key presses, and the commands that they give.
import { expect, test, vi } from 'vitest';
import { SCREEN_SOWING } from '../games/sowing/page.js';
import { decodeKeys, latinKeys, type Press } from './keys.js';
import { commandFor } from './ui.js';

function pressesOf(...arrivals: [text: string, time: number][]): Press[] {
  const presses: Press[] = [];
  const decode = decodeKeys((press) => presses.push(press));
  for (const arrival of arrivals) decode(...arrival);
  return presses;
}

test.each([
  ['\x1b[A\x1bOD\x1b[5~\x1b[F', 'up left pageup end'],
  ['aB李😀?', 'a B 李 😀 ?'],
  ['\r\n\r\t\n\x7f\b', 'enter enter tab enter backspace backspace'],
  ['\x15\x03\x1b[15~', 'ctrl-u ctrl-c unknown'],
  ['\x1bq\x1b\r\x1b?', 'escape q escape enter escape ?'],
])('%j is %s', (text, keys) => {
  expect(
    pressesOf([text, 0])
      .map(({ key }) => key)
      .join(' '),
  ).toBe(keys);
});

test('Escape is a key by itself, unless the rest of a sequence follows', async () => {
  const [alone, split] = [pressesOf(['\x1b', 0]), pressesOf(['\x1b', 0], ['[B', 1])];
  await vi.waitFor(() => expect(alone).toMatchObject([{ key: 'escape' }]));
  expect(split).toMatchObject([{ key: 'down' }]);
});

test('a letter of another layout is the Latin one on its key', () => {
  expect(['цфывгр', 'ЦФЫВГР', 'ςασδθη', 'WASDUH'].map(latinKeys)).toEqual(Array(4).fill('wasduh'));
});

test.each<[string, [string, number][], (string | undefined)[]]>([
  [
    '1 twice sows once',
    [
      ['1', 1000],
      ['1', 1120],
    ],
    ['pit', undefined],
  ],
  [
    '1 again after a moment sows again',
    [
      ['1', 1000],
      ['1', 1500],
    ],
    ['pit', 'pit'],
  ],
  [
    'another pit sows at once',
    [
      ['1', 1000],
      ['2', 1050],
    ],
    ['pit', 'pit'],
  ],
  [
    'Enter twice sows once',
    [
      ['\r', 1000],
      ['\r', 1120],
    ],
    ['pointed', undefined],
  ],
  [
    'the cursor takes every press',
    [
      ['a', 1000],
      ['a', 1030],
    ],
    ['cursor', 'cursor'],
  ],
])('in Mancala, %s', (_, arrivals, names) => {
  expect(pressesOf(...arrivals).map((press) => commandFor(SCREEN_SOWING, press))).toEqual(names);
});
