// A table of entries, and the two ways it changes: putting entries in and taking them out.
import { counted } from '../core/text.js';
import type { ScoreEntry } from './entry.js';

/** Entries by id, in the order they were first written. */
export type ScoreTable = Map<string, ScoreEntry>;

/** What putting entries into a table did. */
export interface Tally {
  added: number;
  replaced: number;
  /** Entries that were there already, or were there in a newer form. */
  unchanged: number;
}

/** True when two entries say the same, whenever they were written. */
export function isSameResult(a: ScoreEntry, b: ScoreEntry): boolean {
  return (
    a.score === b.score &&
    a.name === b.name &&
    a.game === b.game &&
    a.variant === b.variant &&
    a.level === b.level &&
    a.assisted === b.assisted
  );
}

/** True when `entry`, which may have been under way for long, would tell the table something. */
export function isNews(table: ScoreTable, entry: ScoreEntry): boolean {
  const held = table.get(entry.id);
  return !held || (held.date <= entry.date && !isSameResult(held, entry));
}

/** Puts entries into the table, never an older one in place of a newer. */
export function putEntries(table: ScoreTable, entries: readonly ScoreEntry[]): Tally {
  const tally = { added: 0, replaced: 0, unchanged: 0 };
  for (const entry of entries) {
    if (isNews(table, entry)) {
      tally[table.has(entry.id) ? 'replaced' : 'added']++;
      table.set(entry.id, entry);
    } else {
      tally.unchanged++;
    }
  }
  return tally;
}

/** Takes entries out of the table, except those that have since become another result. */
export function removeEntries(table: ScoreTable, entries: readonly ScoreEntry[]): void {
  for (const entry of entries) {
    const held = table.get(entry.id);
    if (held && isSameResult(held, entry)) table.delete(entry.id);
  }
}

/** What an import did, in a sentence. */
export function describeTally({ added, replaced, unchanged }: Tally): string {
  const parts = [
    `Added ${counted(added, 'score')}`,
    replaced > 0 && `updated ${counted(replaced, 'score')}`,
    unchanged > 0 && `${counted(unchanged, 'was', 'were')} already here`,
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}
