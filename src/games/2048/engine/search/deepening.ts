// How deep to search: one move deeper at a time, with the time that safe moves save spent on dangerous ones.
import type { Evaluator } from '../evaluators.js';
import type { Ranks } from '../rank-board.js';
import { bestWay, ILLEGAL, MAX_DEPTH, NEVER_STOP } from './search.js';

/** A move's share of the saved time is its urgency over the total so far. That total stops growing here. */
const URGENCY_REMEMBERED = 20;

/** A search that has begun may run to this many times the time aimed at, if that much is saved. */
const OVERRUN = 3;

/** A run of moves that takes at most `meanMs` a move. The first move may use all of its time. */
export class Pace {
  private savedMs = 0;
  private urgencies = 0;

  constructor(private readonly meanMs: number) {
    if (!(meanMs >= 0)) throw new RangeError(`The time is 0 or more milliseconds, not ${meanMs}.`);
  }

  /** The time saved so far, but at least one move's time. */
  get inHandMs(): number {
    return Math.max(this.meanMs, this.savedMs);
  }

  /** The time that the next move should aim at, and the time at which it must stop. */
  allow(urgency: number): { aimMs: number; limitMs: number } {
    this.savedMs += this.meanMs;
    this.urgencies = Math.min(URGENCY_REMEMBERED, this.urgencies + urgency);
    const aimMs = urgency > 0 ? this.savedMs * (urgency / this.urgencies) : 0;
    return { aimMs, limitMs: Math.min(this.savedMs, OVERRUN * aimMs) };
  }

  spend(ms: number): void {
    this.savedMs -= ms;
  }
}

export interface SearchResult {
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

/** A bit for each tilt that is illegal, or too far behind the best to search deeper. */
function tiltsToSkip(evaluator: Evaluator, values: Float64Array): number {
  const best = values[bestWay(values)]!;
  const least = Math.min(best, evaluator.leastRival(best));
  let bits = 0;
  for (let way = 0; way < 4; way++) {
    if (values[way] === ILLEGAL || values[way]! < least) bits |= 1 << way;
  }
  return bits;
}

/** With `needsAll` false, only the best tilt and its rivals get values, which is quicker. */
export function deepenInTime(
  evaluator: Evaluator,
  ranks: Ranks,
  { now, pace }: Timing,
  needsAll: boolean,
): SearchResult {
  const started = now();
  let found = { values: evaluator.search(ranks, 1, NEVER_STOP).slice(), depth: 1 };
  const best = bestWay(found.values);
  if (best < 0) return found;
  const urgency = evaluator.urgency(found.values[best]!);
  const { aimMs, limitMs } = pace.allow(urgency);
  let isLate = false;
  const shouldStop = (): boolean => (isLate ||= now() - started >= limitMs);
  let spent = now() - started;
  for (let depth = 2; depth <= (urgency < CALM ? CALM_DEPTH : MAX_DEPTH); depth++) {
    // Two moves deep is cheap and far stronger than one, so it needs only time in hand.
    if (depth === 2 ? spent >= pace.inHandMs : GROWTH * spent > aimMs) break;
    const skipped = needsAll || depth === 2 ? 0 : tiltsToSkip(evaluator, found.values);
    if ((skipped | (1 << bestWay(found.values))) === 0b1111) break;
    const values = evaluator.search(ranks, depth, shouldStop, skipped);
    if (!isLate) found = { values: values.slice(), depth };
    spent = now() - started;
  }
  pace.spend(spent);
  return found;
}

/** For a review: goes deeper only while the tilt that was played looks dangerous. It uses no clock. */
export function deepenForTilt(
  evaluator: Evaluator,
  ranks: Ranks,
  way: number,
  deepest: number,
): SearchResult {
  for (let depth = Math.min(2, deepest); ; depth++) {
    const values = evaluator.search(ranks, depth, NEVER_STOP);
    if (depth === deepest || evaluator.urgency(values[way]!) < CALM) return { values, depth };
  }
}
