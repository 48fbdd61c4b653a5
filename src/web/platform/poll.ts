// Asking for something again and again.

/**
 * Runs a task at once, every so often, and when the page comes back into view, but never twice at
 * a time. A failure waits for the next round. The returned function stops it.
 */
export function poll(task: () => Promise<unknown>, everyMs: number): () => void {
  let isRunning = false;
  const run = (): void => {
    if (isRunning) return;
    isRunning = true;
    void Promise.allSettled([task()]).then(() => (isRunning = false));
  };
  const runIfShown = (): void => void (document.hidden || run());
  const timer = setInterval(run, everyMs);
  document.addEventListener('visibilitychange', runIfShown);
  run();
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', runIfShown);
  };
}
