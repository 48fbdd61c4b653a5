// What a row becomes when a server has another copy of it.
import {
  higher,
  keyOf,
  mergeRows,
  NO_ROW,
  readRow,
  rowData,
  type Collection,
  type Row,
} from '../../core/collection.js';
import { parseJson } from '../../core/schema.js';
import { placeOf, rowAt } from '../profiles/scope.js';
import { asReplaced, REPLACED_GAMES } from './replaced.js';
import { collectionOf } from './rows.js';

export interface Copies {
  readonly key: string;
  readonly ours: string;
  readonly theirs: string;
  /** The server had this device's copy, so its own follows from that. */
  readonly isAhead: boolean;
}

export interface Outcome {
  /** Undefined where only a newer tiltsow can merge the two. Each then stays where it is. */
  readonly text: string | undefined;
  /** A row to add, for a game in progress that gave way. */
  readonly replaced?: readonly [key: string, text: string];
  /** This device's copy cannot be read, and is to be set aside. */
  readonly isOursDamaged?: boolean;
}

/** Sorts as the row's deletions and then its time do. Undefined for text that is no row of any format. */
export function stampOf(text: string): string | undefined {
  const data = parseJson(text, 'row');
  if (!data.ok || typeof data.value !== 'object' || data.value === null) return undefined;
  const { deletions, changedAt } = Object((data.value as { row?: unknown }).row);
  const digits = (count: unknown, width: number): string =>
    (Number(count) || 0).toString(36).padStart(width, '0');
  return digits(deletions, 3) + digits(changedAt, 11);
}

/** Only a save has both a game that a restore would replace, and a test of what is lost with it. */
export const isSave = (collection: Collection<unknown>): boolean =>
  'replaces' in collection && 'covers' in collection;

/** Whether one save is the other, played further. The lab's save is a bare record. */
function continues(saves: Collection<unknown>, longer: unknown, shorter: unknown): boolean {
  const [a, b] = [longer, shorter].map((value) => {
    const save = saves.document.encode(value) as { id?: string; record?: object };
    const { moves, seed } = (save.record ?? save) as { moves: string; seed?: string };
    return { id: save.id ?? seed, moves };
  });
  return a!.id === b!.id && a!.moves.startsWith(b!.moves);
}

/** The merged row, and the game in progress that is not in it. */
function merged(
  collection: Collection<unknown>,
  ours: Row<unknown>,
  theirs: Row<unknown>,
): [kept: Row<unknown>, lost?: Row<unknown>] {
  const row = mergeRows(collection, ours, theirs);
  if (ours.value === null || theirs.value === null || ours.deletions !== theirs.deletions)
    return [row];
  if (!isSave(collection)) {
    const salvaged = (kept: unknown, other: unknown): unknown =>
      collection.salvage?.(kept, other) ?? kept;
    return [{ ...row, value: [ours.value, theirs.value].reduce(salvaged, row.value) }];
  }
  const [isOursOn, isTheirsOn] = [
    continues(collection, ours.value, theirs.value),
    continues(collection, theirs.value, ours.value),
  ];
  if (isOursOn || isTheirsOn) return [isOursOn === isTheirsOn ? row : isOursOn ? ours : theirs];
  const other = row.value === ours.value ? theirs : ours;
  return collection.covers!(row.value, other.value) ? [row] : [row, other];
}

export function reconcile(collections: readonly Collection<unknown>[], copies: Copies): Outcome {
  const { ours, theirs } = copies;
  const [ourStamp, theirStamp] = [stampOf(ours), stampOf(theirs)];
  if (!theirStamp) return { text: ours };
  if (!ourStamp) return { text: theirs, isOursDamaged: true };
  // A folder that was put back from a backup offers older rows as news.
  const isAhead = copies.isAhead && theirStamp >= ourStamp;
  const [profile, key] = rowAt(copies.key);
  const collection = collectionOf(collections, key);
  const [our, their] = [ours, theirs].map((text) => {
    const row = collection && readRow(collection.document, text);
    if (row?.ok) return row.value;
    return !row || row.error.code === 'newer-format' ? 'newer' : 'damaged';
  });
  if (our === 'damaged') return { text: theirs, isOursDamaged: true };
  if (their === 'damaged') return { text: ours };
  if (isAhead) return { text: theirs };
  if (our === 'newer' && their === 'newer')
    return { text: higher(ours, theirs, (text) => [stampOf(text)!, text]) };
  if (our === 'newer' || their === 'newer') return { text: undefined };

  const type = collection!.document;
  const textOf = (row: Row<unknown>): string => JSON.stringify(rowData(type, row));
  const [kept, lost] = merged(collection!, our!, their!);
  // A server's row never gets older, so a device with no change of its own can always take it.
  const text = textOf({ ...kept, changedAt: Math.max(kept.changedAt, their!.changedAt) });
  const outcome = { text: text === textOf(their!) ? theirs : text === textOf(our!) ? ours : text };
  if (!lost) return outcome;
  const [id, value] = asReplaced(collection!, lost.value, lost.changedAt);
  const aside = JSON.stringify(rowData(REPLACED_GAMES.document, { ...NO_ROW, value }));
  return { ...outcome, replaced: [placeOf(profile, keyOf(REPLACED_GAMES, id)), aside] };
}
