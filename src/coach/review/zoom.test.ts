// Zooming the chart of a review.
import { expect, test } from 'vitest';
import { createDice } from '../../core/random.js';
import { following, openingSpan, SHORTEST_SPAN, zoomIn, zoomOut } from './zoom.js';

test('a long game opens on its key moves where they are crowded, and any other whole', () => {
  const { from, to } = openingSpan([6610, 6650, 6700, 6741], 6742);
  expect(to).toBe(6742);
  expect(from).toBeLessThan(6610);
  expect((6741 - 6610) / (to - from)).toBeGreaterThan(0.5);
  expect(openingSpan([100, 6741], 6742)).toEqual({ from: 0, to: 6742 });
  expect(openingSpan([], 6742)).toEqual({ from: 0, to: 6742 });
  expect(openingSpan([118, 119], 120)).toEqual({ from: 0, to: 120 });
});

test('every zoom holds the move on show and stays inside the game, and zooming out ends whole', () => {
  const dice = createDice('zoom');
  for (let game = 0; game < 200; game++) {
    const length = dice.int(2 ** dice.int(14));
    let span = { from: 0, to: length };
    for (let step = 0; step < 10; step++) {
      const at = dice.int(length + 1);
      span = [zoomIn, zoomOut, following][dice.int(3)]!(span, at, length);
      expect([0, span.from, at, span.to, length]).toSatisfy((order: number[]) =>
        order.every((each, index) => each >= (order[index - 1] ?? 0)),
      );
      expect(span.to - span.from).toBeGreaterThanOrEqual(Math.min(length, SHORTEST_SPAN));
    }
    for (let step = 0; step < 5; step++) span = zoomOut(span, 0, length);
    expect(span).toEqual({ from: 0, to: length });
  }
});
