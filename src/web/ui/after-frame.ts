// Puts work off until the next frame has been painted, so that a move shows before all that follows from it.

const waiting = new Set<() => void>();

function runWaiting(): void {
  const tasks = [...waiting];
  waiting.clear();
  for (const task of tasks) task();
}

/** Runs tasks in order, and each once however often it was asked for. */
export function afterFrame(task: () => void): void {
  const isFirst = waiting.size === 0;
  waiting.add(task);
  // A hidden tab paints no frames.
  if (document.hidden) runWaiting();
  else if (isFirst) requestAnimationFrame(() => setTimeout(runWaiting));
}
