// A table of entries, and the one rule for when an entry may replace another.
import { digest } from './digest.js';
import { contentOf, IMPORTED_ID, type ScoreEntry } from './entry.js';

export type ScoreTable = Map<string, ScoreEntry>;

/**
 * Where an entry comes from, which decides between two with one id. The later date is kept. At equal
 * dates a `write` (by a game or a client) replaces, and a `copy` (in an import or a backup) does
 * not. A `line` of a file never replaces another.
 */
export type Source = 'write' | 'copy' | 'line';

export interface PutCounts {
  added: number;
  replaced: number;
  /** Entries that were there already, or were there in a newer form. */
  unchanged: number;
}

function isRankedAlike(a: ScoreEntry, b: ScoreEntry): boolean {
  return (
    a.game === b.game && a.variant === b.variant && a.level === b.level && a.assisted === b.assisted
  );
}

function isSameResult(a: ScoreEntry, b: ScoreEntry): boolean {
  return a.score === b.score && a.name === b.name && isRankedAlike(a, b);
}

/** True when `later` can be `earlier` renamed, or its game played on. */
function follows(later: ScoreEntry, earlier: ScoreEntry): boolean {
  const isPlayedOn = later.score > earlier.score && later.name === earlier.name;
  return isRankedAlike(later, earlier) && (later.score === earlier.score || isPlayedOn);
}

/** The rule, for two entries with one id. Unless one is a newer form of the other, both are kept. */
function effectOf(
  held: ScoreEntry,
  entry: ScoreEntry,
  source: Source,
): 'replaced' | 'unchanged' | 'both' {
  // An imported row may bear the time of its import, which says nothing of its age.
  const isAsOld = held.date === entry.date || IMPORTED_ID.test(entry.id);
  if (isAsOld && isSameResult(held, entry)) return 'unchanged';
  if (source === 'line') return 'both';
  const isNewer = isAsOld ? source === 'write' : entry.date > held.date;
  if (isNewer) return follows(entry, held) ? 'replaced' : 'both';
  return follows(held, entry) ? 'unchanged' : 'both';
}

/** Gives an entry whose id is taken a new one, made from its content so that a repeat adds nothing. */
function withTwinId(entry: ScoreEntry): ScoreEntry {
  const content = contentOf(IMPORTED_ID.test(entry.id) ? { ...entry, date: '' } : entry);
  return { ...entry, id: `twin-${digest(`${entry.id}\t${content}`)}` };
}

/** Puts an entry into the table, and gives it back with the id that it has there. */
export function putEntry(
  table: ScoreTable,
  entry: ScoreEntry,
  source: Source,
): { effect: keyof PutCounts; entry: ScoreEntry } {
  const held = table.get(entry.id);
  const effect = held ? effectOf(held, entry, source) : 'added';
  if (effect === 'both') return putEntry(table, withTwinId(entry), source);
  if (effect !== 'unchanged') table.set(entry.id, entry);
  return { effect, entry };
}

/** Puts entries into the table. `changed` are those that were added or replaced. */
export function putEntries(
  table: ScoreTable,
  entries: readonly ScoreEntry[],
  source: Source,
): { counts: PutCounts; changed: ScoreEntry[] } {
  const counts = { added: 0, replaced: 0, unchanged: 0 };
  const changed: ScoreEntry[] = [];
  for (const candidate of entries) {
    const { effect, entry } = putEntry(table, candidate, source);
    counts[effect]++;
    if (effect !== 'unchanged') changed.push(entry);
  }
  return { counts, changed };
}

/** Takes entries out of the table, except those that have since become another result. */
export function removeEntries(table: ScoreTable, entries: readonly ScoreEntry[]): void {
  for (const entry of entries) {
    const held = table.get(entry.id);
    if (held && isSameResult(held, entry)) table.delete(entry.id);
  }
}
