// Ending tidily when interrupted.
import { constants } from 'node:os';
import { showProgress } from './output.js';

/** Makes Ctrl-C and its like an ordinary exit, so that the listeners of `exit` can clean up. */
export function exitOnSignals(beforeExit?: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.once(signal, () => {
      showProgress('');
      beforeExit?.();
      process.exit(128 + constants.signals[signal]);
    });
  }
}
