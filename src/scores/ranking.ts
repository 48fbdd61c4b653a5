// Ranking entries within a variant: an entry's place, and the entry that a deletion means.
import { fail, ok, type Result } from '../core/result.js';
import { quote } from '../core/text.js';
import * as say from '../messages/compiled/score-tables.js';
import { gameIdOf, type ScoreEntry } from './entry.js';
import { nameKey } from './name.js';
import { describeTable, standardVariant } from './variant.js';

/** How many entries of each game the combined table shows. */
export const TOP_COUNT = 5;

export interface Selection {
  readonly game: string;
  /** The game's standard variant by default. */
  readonly variant?: string | undefined;
  readonly hideAssisted?: boolean | undefined;
  /** Only games against this level of the computer, or against people if it is empty. */
  readonly level?: string | undefined;
}

/** One entry of a name: its best or its worst. */
export interface DeleteRequest extends Selection {
  readonly name: string;
  readonly which: 'highest' | 'lowest';
}

function byRank(a: ScoreEntry, b: ScoreEntry): number {
  return b.score - a.score || (a.date < b.date ? -1 : a.date > b.date ? 1 : 0);
}

function select(entries: Iterable<ScoreEntry>, selection: Selection): ScoreEntry[] {
  const { game, variant = standardVariant(game), hideAssisted, level } = selection;
  return [...entries].filter(
    (entry) =>
      entry.game === game &&
      entry.variant === variant &&
      !(hideAssisted && entry.assisted) &&
      entry.level === (level ?? entry.level),
  );
}

/** The selected entries, best first; of equal scores, the earlier first. O(n log n). */
export function rank(entries: Iterable<ScoreEntry>, selection: Selection): ScoreEntry[] {
  return select(entries, selection).sort(byRank);
}

/** The variants of a game that have entries: the standard one first, then in natural order. */
export function variantsOf(entries: Iterable<ScoreEntry>, game: string): string[] {
  const variants = new Set<string>();
  for (const entry of entries) if (entry.game === game) variants.add(entry.variant);
  const standard = variants.delete(standardVariant(game)) ? [standardVariant(game)] : [];
  return [
    ...standard,
    ...[...variants].sort((a, b) => a.localeCompare(b, 'en', { numeric: true })),
  ];
}

export function findToDelete(
  entries: Iterable<ScoreEntry>,
  request: DeleteRequest,
): Result<ScoreEntry> {
  const key = nameKey(request.name);
  const own = select(entries, request).filter(({ name }) => nameKey(name) === key);
  const entry = own.sort(byRank).at(request.which === 'highest' ? 0 : -1);
  if (entry) return ok(entry);
  const table = describeTable(request.game, request.variant);
  return fail('not-found', say.notFound({ name: quote(request.name.trim()), table }));
}

export interface Place {
  /** From 1. */
  readonly rank: number;
  readonly count: number;
  /** Whether it beats all others in the `table`, or all under its `name`. A lone entry is no record. */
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
