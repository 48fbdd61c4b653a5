// How long a search goes on for a program that asks: by the clock, or else by a count of positions.
import type { Limits } from './search.js';

/** Without a time. By a count, every machine gives the same answer. */
const USUAL_NODES = 2_000_000;

/** The time runs from this call. */
export function stopAfter(timeMs: number | undefined, now: () => number): Limits['shouldStop'] {
  if (timeMs === undefined) return (nodes) => nodes >= USUAL_NODES;
  const end = now() + timeMs;
  return () => now() >= end;
}
