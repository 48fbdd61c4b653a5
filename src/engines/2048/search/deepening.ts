// Searches one move deeper at a time, for as long as the danger is worth it.
import type { Expert } from '../experts/expert.js';
import type { Ranks } from '../rank-board.js';
import type { Pace } from './pace.js';
import { bestWay, ILLEGAL, MAX_DEPTH, NEVER_STOP } from './search.js';

export interface Finding {
  readonly values: Float64Array;
  readonly depth: number;
}

/** A clock in milliseconds, and the time that may be spent by it. */
export interface Timing {
  readonly now: () => number;
  readonly pace: Pace;
}

/** Each move deeper takes at least about this many times as long. */
const GROWTH = 4;

/** Below this urgency, looking further than `CALM_DEPTH` changes nothing that matters. */
const CALM = 0.001;
const CALM_DEPTH = 3;

/** The bits of the tilts that are no rival to the best. */
function outsiders(expert: Expert, values: Float64Array): number {
  const best = values[bestWay(values)]!;
  const least = Math.min(best, expert.leastRival(best));
  let bits = 0;
  for (let way = 0; way < 4; way++) {
    if (values[way] === ILLEGAL || values[way]! < least) bits |= 1 << way;
  }
  return bits;
}

/** With `needsAll` false, only the best tilt and its rivals get values, which is quicker. */
export function deepenInTime(
  expert: Expert,
  ranks: Ranks,
  { now, pace }: Timing,
  needsAll: boolean,
): Finding {
  const started = now();
  let found = { values: expert.search(ranks, 1, NEVER_STOP).slice(), depth: 1 };
  const best = bestWay(found.values);
  if (best < 0) return found;
  const urgency = expert.urgency(found.values[best]!);
  const { aimMs, limitMs } = pace.allow(urgency);
  let isLate = false;
  const shouldStop = (): boolean => (isLate ||= now() - started >= limitMs);
  let spent = now() - started;
  for (let depth = 2; depth <= (urgency < CALM ? CALM_DEPTH : MAX_DEPTH); depth++) {
    // Two moves deep is cheap and far stronger than one, so it needs only time in hand.
    if (depth === 2 ? spent >= pace.inHandMs : GROWTH * spent > aimMs) break;
    const skipped = needsAll || depth === 2 ? 0 : outsiders(expert, found.values);
    if ((skipped | (1 << bestWay(found.values))) === 0b1111) break;
    const values = expert.search(ranks, depth, shouldStop, skipped);
    if (!isLate) found = { values: values.slice(), depth };
    spent = now() - started;
  }
  pace.spend(spent);
  return found;
}

/** For a review: as deep as the danger of the tilt that was played asks, and the same on any machine. */
export function deepenForTilt(expert: Expert, ranks: Ranks, way: number, deepest: number): Finding {
  for (let depth = Math.min(2, deepest); ; depth++) {
    const values = expert.search(ranks, depth, NEVER_STOP);
    if (depth === deepest || expert.urgency(values[way]!) < CALM) return { values, depth };
  }
}
