// Where the rows of the scores lie in this browser. Both the page and the worker write them.
import { scoreKey, scoreText } from '../../../player/scores.js';
import { stampOf } from '../../../player/sync/reconcile.js';
import type { ScoreEntry } from '../../../scores/entry.js';
import type { TextMap } from '../storage/text-map.js';

export const SCORES_MAP = 'scores';

/** The rows that record a result. They never bring back an entry that has been deleted since. */
export function resultRows(entries: readonly ScoreEntry[]): Map<string, string> {
  return new Map(entries.map((value) => [scoreKey(value), scoreText({ value, deletions: 0 })]));
}

/** The copies of a score's row follow one another, so the later one is their merge. */
export function isUpToDate(text: string, over: string | undefined): boolean {
  return over === undefined || (stampOf(text) ?? '') >= (stampOf(over) ?? '');
}

/** True once they are on disk. */
export function storeRows(map: TextMap, rows: ReadonlyMap<string, string>): Promise<boolean> {
  const change = (key: string, over: string | undefined): string | undefined =>
    isUpToDate(rows.get(key)!, over) ? rows.get(key) : undefined;
  return map.update(rows.keys(), change, 'strict');
}
