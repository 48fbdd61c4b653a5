// Answers from independent programs, read from a folder beside the checkout where it exists.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const FOLDER = new URL('../../shared/data/', import.meta.url);

/** False on most machines; tests that need the folder then skip. */
export const hasReferenceData = existsSync(FOLDER);

/** The path of a reference file, such as `2048/tilts.jsonl`. */
export function referencePath(name: string): string {
  // `.ci/run` checks this list, so that the comparisons cannot be skipped unnoticed.
  const log = process.env['TILTSOW_REFERENCE_LOG'];
  if (log) appendFileSync(log, `${name}\n`);
  return fileURLToPath(new URL(name, FOLDER));
}

/** A reference file that holds one JSON value. */
export function referenceJson<T>(name: string): T {
  return JSON.parse(readFileSync(referencePath(name), 'utf8')) as T;
}

/** A reference file that holds a JSON value a line. */
export function referenceLines<T>(name: string): T[] {
  const lines = readFileSync(referencePath(name), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as T);
}

/** The house rules that the reference files call by these names. */
export const REFERENCE_RULES = {
  default: {},
  'empty-capture': { emptyCapture: true },
  avalanche: { mode: 'avalanche' },
} as const;
