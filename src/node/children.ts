// Child processes that do not outlive this one.
import type { ChildProcess } from 'node:child_process';

/** Calls `kill` if this process exits first. A signal counts only if its handler calls `exit`. */
export function killAtExit<Child extends ChildProcess>(
  child: Child,
  kill = (): void => void child.kill('SIGKILL'),
): Child {
  process.prependOnceListener('exit', kill);
  return child.once('close', () => process.off('exit', kill));
}
