// Paces moves that a board plays by itself.
import { useEffect, useRef, useState } from 'preact/hooks';
import { tempo } from '../platform/appearance.js';

const BEAT_MS = 500;
/** Even with animation off, each position shows long enough to be seen. */
const SHORTEST_BEAT_MS = 300;

/** Calls `next`, if given, a beat after the pieces have come to rest. Returns the board's `onSettled`. */
export function usePace<Frame extends { readonly state: unknown }>(
  frame: Frame,
  next: (() => void) | undefined,
  beatMs?: number,
): (settled: Frame) => void {
  const [restingAt, setRestingAt] = useState<unknown>();
  const latest = useRef(next);
  latest.current = next;
  const isDue = next !== undefined && restingAt === frame.state;
  useEffect(() => {
    if (!isDue) return undefined;
    const beat = beatMs ?? Math.max(SHORTEST_BEAT_MS, BEAT_MS * tempo.peek());
    const timer = setTimeout(() => latest.current?.(), beat);
    return () => clearTimeout(timer);
  }, [isDue, frame]);
  return ({ state }) => setRestingAt(state);
}
