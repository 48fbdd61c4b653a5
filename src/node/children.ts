// Child processes that do not outlive this one.
import type { ChildProcess } from 'node:child_process';

/** Calls `kill` if this process exits first. A signal is no exit until a handler makes it one. */
export function killAtExit<Child extends ChildProcess>(
  child: Child,
  kill = (): void => void child.kill('SIGKILL'),
): Child {
  process.prependOnceListener('exit', kill);
  return child.once('close', () => process.off('exit', kill));
}
