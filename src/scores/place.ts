// Where an entry stands in its ranking, and whether it is a record.
import { gameIdOf, type ScoreEntry } from './entry.js';
import { nameKey } from './name.js';

export interface Place {
  /** From 1. */
  readonly rank: number;
  readonly count: number;
  /** It beats every other entry of the `table`, or every other of its `name`. There must be one to beat. */
  readonly record: 'table' | 'name' | null;
}

/** `ranked` is best first. Undefined if no entry has the id. */
export function placeIn(ranked: readonly ScoreEntry[], id: string): Place | undefined {
  const index = ranked.findIndex((entry) => entry.id === id);
  const own = ranked[index];
  if (!own) return undefined;
  // The two players of one game do not take records from each other.
  const others = ranked.filter((entry) => gameIdOf(entry) !== gameIdOf(own));
  const beats = (best: ScoreEntry | undefined): boolean => !!best && own.score > best.score;
  const key = nameKey(own.name);
  const record =
    index === 0 && beats(others[0])
      ? 'table'
      : beats(others.find(({ name }) => nameKey(name) === key))
        ? 'name'
        : null;
  return { rank: index + 1, count: ranked.length, record };
}
