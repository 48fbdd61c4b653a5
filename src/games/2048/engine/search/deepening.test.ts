import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pace } from './deepening.js';

test('the first move gets all of its time, however safe it is', () => {
  expect(new Pace(40).allow(1e-6)).toEqual({ aimMs: 40, limitMs: 40 });
});

test('safe moves save their time for a dangerous one', () => {
  const pace = new Pace(1);
  for (let move = 0; move < 1000; move++) pace.spend(Math.min(0.1, pace.allow(0.0001).aimMs));
  expect(pace.allow(0.2).aimMs).toBeGreaterThan(100);
});

test('moves that keep to their limits never take more than the mean', () => {
  fc.assert(
    fc.property(
      fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { size: 'medium' }),
      (urgencies) => {
        const pace = new Pace(2);
        let total = 0;
        for (const [move, urgency] of urgencies.entries()) {
          const { limitMs } = pace.allow(urgency);
          pace.spend(limitMs);
          total += limitMs;
          expect(total).toBeLessThanOrEqual(2 * (move + 1) + 1e-9);
        }
      },
    ),
  );
});
