// Asking for something again and again.

export interface Poll {
  /** Runs the task ahead of its time: at once, or after the run that is under way. */
  readonly now: () => void;
  readonly stop: () => void;
}

/**
 * Runs a task at once, every so often, and when the page comes back into view, but never twice at
 * a time. A failure waits for the next round.
 */
export function poll(task: () => Promise<unknown>, everyMs: number): Poll {
  let state: 'idle' | 'running' | 'wanted-again' | 'stopped' = 'idle';
  const finish = (): void => {
    if (state === 'stopped') return;
    const isWanted = state === 'wanted-again';
    state = 'idle';
    if (isWanted) now();
  };
  const now = (): void => {
    if (state === 'running') state = 'wanted-again';
    if (state !== 'idle') return;
    state = 'running';
    task().then(finish, finish);
  };
  const nowIfShown = (): void => {
    if (!document.hidden) now();
  };
  const timer = setInterval(now, everyMs);
  document.addEventListener('visibilitychange', nowIfShown);
  now();
  return {
    now,
    stop() {
      state = 'stopped';
      clearInterval(timer);
      document.removeEventListener('visibilitychange', nowIfShown);
    },
  };
}
