// Shares thinking time among a run of moves: safe ones save it, and dangerous ones spend it.

/** A move may use a share of the saved time: its urgency over that of all moves so far, up to this. */
const URGENCY_REMEMBERED = 20;

/** A search that has begun may run to this many times its allowance, if that much is saved. */
const OVERRUN = 3;

/** A run of moves that takes at most `meanMs` a move. The first move may use all of its time. */
export class Pace {
  private savedMs = 0;
  private urgencies = 0;

  constructor(private readonly meanMs: number) {
    if (!(meanMs >= 0)) throw new RangeError(`The time is 0 or more milliseconds, not ${meanMs}.`);
  }

  /** What is saved, or after an overrun one move's time. */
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
