// A number that each game has, such as its score: the best, the mean, the trend, and a chart's scale for it.

export interface Reading {
  /** The id of the kept game. */
  readonly id: string;
  readonly time: number;
  readonly value: number;
}

/** Games that followed one another. */
export interface Stretch {
  readonly from: string;
  readonly to: string;
  readonly games: number;
  readonly mean: number;
  readonly best: number;
}

export interface Measure {
  readonly games: number;
  readonly mean: number;
  /** If several are equal, the earliest. */
  readonly best: { readonly id: string; readonly date: string; readonly value: number };
  /** Oldest first. All have as many games, but the oldest may have fewer. */
  readonly trend: readonly Stretch[];
}

const dateOf = ({ time }: Reading): string => new Date(time).toISOString();

export function meanOf(readings: readonly Reading[]): number {
  return readings.reduce((sum, { value }) => sum + value, 0) / readings.length;
}

export function bestOf(readings: readonly Reading[]): Reading {
  return readings.reduce((best, reading) => (reading.value > best.value ? reading : best));
}

/** `readings` are oldest first. Null if there are none. */
export function measureOf(readings: readonly Reading[], mostStretches: number): Measure | null {
  if (readings.length === 0) return null;
  const size = Math.ceil(readings.length / mostStretches);
  const trend: Stretch[] = [];
  for (let end = readings.length; end > 0; end -= size) {
    const some = readings.slice(Math.max(0, end - size), end);
    const dates = { from: dateOf(some[0]!), to: dateOf(some.at(-1)!) };
    trend.unshift({ ...dates, games: some.length, mean: meanOf(some), best: bestOf(some).value });
  }
  const top = bestOf(readings);
  const best = { id: top.id, date: dateOf(top), value: top.value };
  return { games: readings.length, mean: meanOf(readings), best, trend };
}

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
