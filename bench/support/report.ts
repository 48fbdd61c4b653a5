// Prints figures, and fails the run for a wrong result.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, percentile } from './statistics.js';

/** Prints a line. If what it claims does not hold, says so and makes the exit status non-zero. */
export function check(holds: boolean, line: string): void {
  console.log(holds ? line : `${line}  WRONG`);
  if (!holds) process.exitCode = 1;
}

/** The median and the worst of some times in milliseconds. */
export function describeTimes(times: readonly number[]): string {
  return `median ${median(times).toFixed(1)} ms, worst ${percentile(times, 1).toFixed(0)} ms`;
}

/** An empty folder that is removed when the process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tiltsow-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
