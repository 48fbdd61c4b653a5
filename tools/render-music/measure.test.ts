import { expect, test } from 'vitest';
import { measure, SAMPLE_RATE } from './measure.js';

const tone = (level: number) =>
  Float32Array.from(
    { length: SAMPLE_RATE },
    (_, index) => level * Math.sin((2 * Math.PI * 997 * index) / SAMPLE_RATE),
  );

test('a full-scale 997 Hz tone in one channel measures -3.01 LUFS, as the standard says', () => {
  const { peak, loudness, clicks } = measure([tone(1)]);
  expect(loudness).toBeCloseTo(-3.01, 1);
  expect(peak).toBeCloseTo(0, 2);
  expect(clicks).toBe(0);
});

test('a faint note that is cut off under a loud one is a click', () => {
  const faint = tone(0.003).fill(0, SAMPLE_RATE / 4);
  const mix = tone(0.5).map((sample, index) => sample + (faint[index] ?? 0));
  expect(measure([mix]).clicks).toBe(1);
});
