// One line of the high scores.
import type { GameName } from '../core/game.js';
import { digest } from './digest.js';

export interface ScoreEntry {
  readonly game: GameName;
  /** What the entry is ranked within: a 2048 size or a set of house rules. */
  readonly variant: string;
  readonly name: string;
  readonly score: number;
  /** The computer's level; empty when there was no computer. */
  readonly level: string;
  /** True when undo or a hint was used. */
  readonly assisted: boolean;
  readonly date: string;
  /** Which entry a later write means. `table.ts` says when that write may replace it. */
  readonly id: string;
}

/** The id of one ending of a game. Undo, or a save brought back, can give a game several. */
export function endingId(gameId: string, distinction: string): string {
  return `${gameId}-${digest(distinction).slice(0, 8)}`;
}

export function entryId(gameId: string, seat: string): string {
  return `${gameId}:${seat}`;
}

/** The id of an imported row: a digest of its content, and which of its equals in the file it is. */
export const IMPORTED_ID = /^import-([\da-f]{16})-\d+$/;

/** What an entry says, as the text that such ids are digests of. It must never change. */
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

/** The entry with fields put right. An imported one gets the id that importing it so gives. */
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
