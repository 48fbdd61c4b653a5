// The round numbers that a chart's scale is marked with.

const MOST_STEPS = 4;

/** Whole numbers at even steps, the highest first, that span the values and do not pass `ceiling`. */
export function axisMarks(values: readonly number[], ceiling = Infinity): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  for (let unit = 1; unit < Number.MAX_SAFE_INTEGER; unit *= 10) {
    for (const step of [unit, 2 * unit, ...(unit > 1 ? [2.5 * unit] : []), 5 * unit]) {
      let [low, high] = [Math.floor(least / step), Math.ceil(most / step)];
      if (low === high) [low, high] = [low - Number(low > 0), high + Number(high * step < ceiling)];
      if (high - low <= MOST_STEPS)
        return Array.from({ length: high - low + 1 }, (_, index) => (high - index) * step);
    }
  }
  return [most, least];
}
