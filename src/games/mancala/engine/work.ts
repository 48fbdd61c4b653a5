// Long computations that pause every few milliseconds, so that their caller can stop or share time.

/** A computation that yields whenever it may be paused or dropped, and then returns its result. */
export type Work<T> = Generator<void, T, void>;

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs work until it ends, or until `isSpent` says so at a pause; it can be taken up again. */
export function* until<T>(work: Work<T>, isSpent: () => boolean): Work<T | undefined> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (isSpent()) return undefined;
    yield;
  }
}
