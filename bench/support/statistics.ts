// Summaries of timings and sizes.

/** The value that `share` of the values do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]!;
}

/** The middle value, or the upper of the two. */
export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** The median, the 95th percentile and the worst of some milliseconds. */
export function describeSpread(times: readonly number[]): string {
  const at = (share: number): string => `${percentile(times, share).toFixed(0)} ms`;
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}`;
}

/** Kibibytes, as systems report memory, in millions of bytes. */
export function megabytes(kibibytes: number): string {
  return `${((kibibytes * 1024) / 1e6).toFixed(0)} MB`;
}
