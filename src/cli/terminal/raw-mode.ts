// Borrowing the terminal for single keys, and handing it back however the program ends or pauses.
import { constants } from 'node:os';

const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What else to change while the terminal is borrowed. Both run again around every pause. */
export interface RawModeHooks {
  enter(): void;
  leave(): void;
}

/** True when a person can press single keys and watch the output. */
export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env['TERM'] !== 'dumb';
}

/** Turns off echo and line editing until the returned function is called, or the program ends. */
export function holdRawMode(hooks?: RawModeHooks): () => void {
  let isHeld = false;
  const enter = (): void => {
    // Node skips a mode that it believes is set, but a shell may have reset it during a pause.
    process.stdin.setRawMode(false).setRawMode(true);
    isHeld = true;
    hooks?.enter();
  };
  const leave = (): void => {
    if (!isHeld) return;
    isHeld = false;
    hooks?.leave();
    process.stdin.setRawMode(false);
  };
  const pause = (): void => {
    leave();
    // With no listener the signal stops us here until `fg`; without job control it is ignored.
    process.off('SIGTSTP', pause).off('SIGCONT', enter).kill(process.pid, 'SIGTSTP');
    process.on('SIGTSTP', pause).on('SIGCONT', enter);
    enter();
  };
  const exit = (signal: NodeJS.Signals): void => process.exit(128 + constants.signals[signal]);

  enter();
  process.on('exit', leave).on('SIGTSTP', pause).on('SIGCONT', enter);
  for (const signal of FATAL_SIGNALS) process.on(signal, exit);
  return () => {
    leave();
    process.off('exit', leave).off('SIGTSTP', pause).off('SIGCONT', enter);
    for (const signal of FATAL_SIGNALS) process.off(signal, exit);
  };
}
