// Results go to stdout; progress goes to stderr, and only to a terminal.
import { printable } from '../../core/text.js';

/** Writes text so that nothing in it, but line ends and tabs, can steer a terminal. */
export function write(stream: NodeJS.WriteStream, text: string): void {
  stream.write(text.replace(/[^\n\t]+/g, printable));
}

export function print(line = ''): void {
  write(process.stdout, `${line}\n`);
}

export function printJson(value: object): void {
  print(JSON.stringify(value));
}

/** Prints a warning, or a failure that does not stop the command. */
export function warn(message: string): void {
  showProgress('');
  write(process.stderr, `tiltsow: ${message}\n`);
}

/** Replaces the progress line; empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${printable(text).slice(0, (process.stderr.columns || 80) - 1)}`);
}
