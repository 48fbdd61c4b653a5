// The chance that log-odds stand for, from a table: `Math.exp` would be a fifth of a hot loop's time.

const LIMIT = 16;
const STEPS_PER_UNIT = 32;
const LAST = 2 * LIMIT * STEPS_PER_UNIT;

const CHANCES = Float32Array.from(
  { length: LAST + 2 },
  (_, step) => 1 / (1 + Math.exp(LIMIT - step / STEPS_PER_UNIT)),
);

/** 1 / (1 + e^-x), to about four digits. It levels off beyond ±16. */
export function logistic(x: number): number {
  const place = (x + LIMIT) * STEPS_PER_UNIT;
  if (place <= 0) return CHANCES[0]!;
  if (place >= LAST) return CHANCES[LAST]!;
  const below = place | 0;
  return CHANCES[below]! + (place - below) * (CHANCES[below + 1]! - CHANCES[below]!);
}
