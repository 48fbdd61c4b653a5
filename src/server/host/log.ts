// The host's log: a line for each fault.
import { FailureError, messageOf } from '../../core/result.js';
import { printable } from '../../core/text.js';

const QUIET_MS = 30_000;

export type Log = (line: string) => void;

/** An error's cause on one line. A refused connection to a name has only a code. */
export function causeOf(error: unknown): string {
  const cause = messageOf(error) || String((error as NodeJS.ErrnoException).code);
  return printable(cause.trim().replace(/\s+/g, ' '));
}

/** Logs what was thrown, unless it is a refusal, which is no fault or was logged where it arose. */
export function logFault(log: Log, doing: string): (error: unknown) => void {
  return (error) => {
    if (!(error instanceof FailureError)) log(`${doing} failed: ${causeOf(error)}`);
  };
}

/** A fault that lasts is logged twice a minute, and not once for each request. */
export function withoutRepeats(log: Log): Log {
  const recent = new Set<string>();
  return (line) => {
    if (recent.has(line)) return;
    recent.add(line);
    setTimeout(() => recent.delete(line), QUIET_MS).unref();
    log(line);
  };
}
