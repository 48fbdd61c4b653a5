// Paces moves that a Mancala board plays by itself.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { MancalaTimeline } from '../../../games/mancala/game.js';
import { tempo } from '../../platform/appearance.js';

const BEAT_MS = 500;
/** Even with animation off, each position shows long enough to be seen. */
const SHORTEST_BEAT_MS = 300;

/** Calls `next`, if given, a beat after the stones have come to rest. Returns the board's `onSettled`. */
export function usePace(
  timeline: MancalaTimeline,
  next: (() => void) | undefined,
): (settled: MancalaTimeline) => void {
  const [restingAt, setRestingAt] = useState<MancalaTimeline['state']>();
  const latest = useRef(next);
  latest.current = next;
  const isDue = next !== undefined && restingAt === timeline.state;
  useEffect(() => {
    if (!isDue) return undefined;
    const beat = Math.max(SHORTEST_BEAT_MS, BEAT_MS * tempo.peek());
    const timer = setTimeout(() => latest.current?.(), beat);
    return () => clearTimeout(timer);
  }, [isDue, timeline]);
  return ({ state }) => setRestingAt(state);
}
