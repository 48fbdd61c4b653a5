// The host's log: a line for each fault.
import { FailureError, messageOf } from '../../core/result.js';
import { printable } from '../../core/text.js';

const QUIET_MS = 30_000;

export type Log = (line: string) => void;

/** An error's cause on one line. The error of a refused connection may have a code and no message. */
export function causeOf(error: unknown): string {
  const cause = messageOf(error) || String((error as NodeJS.ErrnoException).code);
  return printable(cause.trim().replace(/\s+/g, ' '));
}

/** Logs what was thrown, except for a refusal: that is either no fault, or has been logged already. */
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
