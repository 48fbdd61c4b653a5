// Time, as an engine's worker supplies it.

export interface Clock {
  /** Milliseconds, from any start. */
  readonly now: () => number;
  /** Resolves after `ms`, or with 0 as soon as waiting messages have been handled. */
  readonly pause: (ms: number) => Promise<void>;
}
