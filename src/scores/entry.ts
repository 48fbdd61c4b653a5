// One line of the high scores: its fields and its id.
import { digest } from './digest.js';

export interface ScoreEntry {
  readonly game: string;
  /** What the entry is ranked within: a 2048 size or a set of house rules. */
  readonly variant: string;
  readonly name: string;
  readonly score: number;
  /** The computer's level; empty when there was no computer. */
  readonly level: string;
  /** True when undo or a hint was used. */
  readonly assisted: boolean;
  readonly date: string;
  /** A later entry with the same id may replace this one, by the rule in `table.ts`. */
  readonly id: string;
}

/** The id of one ending of a game. Undo, or a save brought back, can give a game several. */
export function endingId(gameId: string, distinction: string): string {
  return `${gameId}-${digest(distinction).slice(0, 8)}`;
}

export function entryId(gameId: string, seat: string): string {
  return `${gameId}:${seat}`;
}

/** The id of an imported row: a digest of its content, and a count that tells equal rows apart. */
export const IMPORTED_ID = /^import-([\da-f]{16})-\d+$/;

/** The text from which such a digest is made. Stored ids depend on it, so it must never change. */
export function contentOf({
  game,
  variant,
  name,
  score,
  level,
  assisted,
  date,
}: ScoreEntry): string {
  return [game, variant, name.normalize(), score, level, assisted, date].join('\t');
}

/** The entry with some fields changed. An imported one gets the id of the row with those fields. */
export function corrected(entry: ScoreEntry, fields: Partial<ScoreEntry>): ScoreEntry {
  const right = { ...entry, ...fields };
  const oldDigest = IMPORTED_ID.exec(entry.id)?.[1];
  // A row without a date is given one only after its id is made.
  const date = [entry.date, ''].find((date) => digest(contentOf({ ...entry, date })) === oldDigest);
  if (date === undefined) return right;
  return { ...right, id: entry.id.replace(oldDigest!, digest(contentOf({ ...right, date }))) };
}

/** The entry under another name, dated after it even if the clock has been put back. */
export function renamed(entry: ScoreEntry, name: string, now: string): ScoreEntry {
  if (name === entry.name) return entry;
  const date = now > entry.date ? now : new Date(Date.parse(entry.date) + 1).toISOString();
  return { ...entry, name, date };
}

export function gameIdOf(entry: ScoreEntry): string {
  return entry.id.replace(/:[^:]*$/, '');
}
