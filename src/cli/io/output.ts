// Results go to stdout; progress goes to stderr, and only to a terminal.

/** Prints one line of a result. */
export function print(line = ''): void {
  process.stdout.write(`${line}\n`);
}

/** Prints one line of `--json` output. */
export function printJson(value: object): void {
  print(JSON.stringify(value));
}

/** Prints a warning, or a failure that does not stop the command. */
export function warn(message: string): void {
  showProgress('');
  process.stderr.write(`tiltsow: ${message}\n`);
}

/** Replaces the progress line; empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
}
