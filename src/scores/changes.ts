// The local server's API for scores: what a program sends to add and remove entries.
import { fail, ok, type Result } from '../core/result.js';
import { checkEntry } from './check.js';
import type { ScoreEntry } from './entry.js';
import { putEntries, removeEntries, type ScoreTable } from './table.js';

export const SCORES_PATH = 'api/scores';
/** Only a tiltsow server sends this header. Its value is the format. */
export const API_HEADER = 'tiltsow-scores';
/** The format of changes in a request. */
export const CHANGES_FORMAT = 1;
export const MAX_REQUEST_BYTES = 8 * 2 ** 20;
export const MAX_CHANGES_A_REQUEST = 1000;

/** An addition or a deletion. The server applies each id once, so sending it twice is harmless. */
export interface Change {
  readonly id: string;
  readonly action: 'put' | 'remove';
  readonly entries: readonly ScoreEntry[];
}

export function checkChange(data: unknown): Result<Change> {
  const { id, action, entries } = (data ?? {}) as Partial<Record<keyof Change, unknown>>;
  if (typeof id !== 'string' || !/^[\w-]{1,64}$/.test(id)) {
    return fail('bad-change', 'A change needs an "id" of 1 to 64 letters, digits or dashes.');
  }
  if ((action !== 'put' && action !== 'remove') || !Array.isArray(entries)) {
    return fail('bad-change', `Change ${id} needs an "action", put or remove, and "entries".`);
  }
  const checked: ScoreEntry[] = [];
  for (const candidate of entries) {
    const entry = checkEntry(candidate);
    if (!entry.ok) {
      const place = `Change ${id}, entry ${checked.length + 1}`;
      return fail(entry.error.code, `${place}: ${entry.error.message}`);
    }
    checked.push(entry.value);
  }
  return ok({ id, action, entries: checked });
}

export function applyChanges(table: ScoreTable, changes: Iterable<Change>): void {
  for (const { action, entries } of changes) {
    if (action === 'put') putEntries(table, entries, 'write');
    else removeEntries(table, entries);
  }
}
