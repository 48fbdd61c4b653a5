import { expect, test } from 'vitest';
import { createRateLimit } from './rate-limit.js';
import type { Sound } from './music/sounds.js';

function countPlayed(type: Sound['type'], perSecond: number, seconds: number) {
  const mayPlay = createRateLimit();
  const times = Array.from({ length: perSecond * seconds }, (_, index) => index / perSecond);
  return times.filter((time) => mayPlay(type, time)).length;
}

test('a quick player hears every merge, and a long sowing every stone', () => {
  expect(countPlayed('merge', 4, 60)).toBe(240);
  expect(countPlayed('sow', 15, 3)).toBe(45);
});

test('autoplay at full speed is thinned to about five merges a second', () => {
  expect(countPlayed('merge', 1000, 20) / 20).toBeCloseTo(5.4, 0);
});

test('one kind of sound does not silence another, but an end does not talk over a win', () => {
  const mayPlay = createRateLimit();
  expect([mayPlay('merge', 1), mayPlay('win', 1), mayPlay('end', 1)]).toEqual([true, true, false]);
});
