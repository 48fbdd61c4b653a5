// Fitting a curve finds the one that the risks came from.
import { expect, test } from 'vitest';
import { dangerTerms, riskFrom } from '../../src/engines/2048/outlook/risk-curves.js';
import { fitCurve } from './curve.js';

test('finds a known curve', () => {
  const known = [-0.5, 1.5, -0.8, 0.3] as const;
  const samples = Array.from({ length: 999 }, (_, step) => {
    const terms = dangerTerms((step + 1) / 1000, [step % 7]);
    return { terms, risk: riskFrom(known, terms) };
  });
  expect(fitCurve(samples)).toEqual(known.map((weight) => expect.closeTo(weight, 1)));
});
