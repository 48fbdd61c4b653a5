// A collection: one kind of thing that a player stores, as rows, and how two copies of a row merge.
import * as v from 'valibot';
import { checkDocument, documentData, type DocumentType } from './document.js';
import { ok, type Result } from './result.js';
import { checkShape, parseJson, wholeNumber } from './schema.js';

/** A value and when it was stored. */
export interface Version<Value> {
  readonly value: Value;
  /** Milliseconds since 1970, and later with every write. It is 0 where the time is not known. */
  readonly changedAt: number;
  /** For `byField`: the times of the fields that last changed before `changedAt`. */
  readonly fieldTimes?: Readonly<Record<string, number>> | undefined;
}

/** A row whose value is null is a tombstone: it records that the row was deleted. */
export interface Row<Value> extends Version<Value | null> {
  /** How often it has been deleted. A copy that has seen fewer deletions is out of date. */
  readonly deletions: number;
}

export const NO_ROW: Row<never> = { value: null, changedAt: 0, deletions: 0 };

/** The value of a collection that has one row. */
export type Lookup = <Value>(collection: Collection<Value>) => Value | undefined;

export interface Collection<Value> {
  /** A row's key is `NAME:ID`. In a collection of one row, the id is empty and the key is `NAME`. */
  readonly name: string;
  /** Whether the rows belong to the person who is playing, or to everyone on the device. */
  readonly scope: 'person' | 'device';
  readonly document: DocumentType<Value>;
  /**
   * Must be idempotent, commutative and associative, so that copies agree whatever order they meet
   * in. Build it with `later`, `byRank`, `byField` or `byValue`. `textOf` is for breaking ties.
   */
  merge(a: Version<Value>, b: Version<Value>, textOf: (value: Value) => string): Version<Value>;
  /** True of a value that holds nothing worth a mention, so that Restore does not name it. */
  isEmpty?(value: Value): boolean;
  /** Whether `kept` already contains all that matters in `other`. By default it does. */
  covers?(kept: Value, other: Value): boolean;
  /** If present, a backup's row replaces the stored one, and this names what the player would lose. */
  replaces?(ours: Value, restored: Value): string[];
  /** Where this is false, a backup's rows are set aside. */
  canRestore?(inBackup: Lookup, here: Lookup): boolean;
  /** Backups leave the rows out and no host gets them, as for a cache of what a host holds. */
  readonly isCache?: boolean;
  /** The rows are never synced: they hold this device's tokens, or matter only here. */
  readonly staysHere?: boolean;
  /** After a sync's merge: `merged`, with whatever can still be kept of a copy that gave way. */
  salvage?(merged: Value, other: Value): Value;
  /** Where earlier releases stored what is now in this collection. */
  readonly formerly?: readonly FormerKey<Value>[];
}

export interface FormerKey<Value> {
  readonly key: string;
  /** By id, the values that come from the JSON under that key. */
  rows(data: unknown): Result<Record<string, Value>>;
  /** Another collection still uses the key, so it is not removed afterwards. */
  readonly isShared?: boolean;
}

type Named = Pick<Collection<unknown>, 'name'>;
type Merge<Value> = Collection<Value>['merge'];
type Rank = readonly (number | string | boolean)[];

export function keyOf({ name }: Named, id: string): string {
  return id === '' ? name : `${name}:${id}`;
}

/** Undefined for a key of another collection. */
export function idIn({ name }: Named, key: string): string | undefined {
  return key === name || key.startsWith(`${name}:`) ? key.slice(name.length + 1) : undefined;
}

/**
 * Ranks are compared item by item. Different values must never rank the same, or the merge would
 * depend on their order.
 */
export function higher<T>(a: T, b: T, rankOf: (each: T) => Rank): T {
  const [first, second] = [rankOf(a), rankOf(b)];
  const at = first.findIndex((item, index) => item !== second[index]);
  return at >= 0 && second[at]! > first[at]! ? b : a;
}

/** Keeps the value of higher rank. If the ranks are equal, it keeps the later one. */
export function byRank<Value>(rankOf: (value: Value) => Rank): Merge<Value> {
  return (a, b, textOf) =>
    higher(a, b, ({ value, changedAt }) => [...rankOf(value), changedAt, textOf(value)]);
}

export function later<Value>(...copies: Parameters<Merge<Value>>): Version<Value> {
  return byRank<Value>(() => [])(...copies);
}

/** For values that merge regardless of when they were stored, as by a union or the better result. */
export function byValue<Value>(join: (a: Value, b: Value) => Value): Merge<Value> {
  return (a, b) => ({
    value: join(a.value, b.value),
    changedAt: Math.max(a.changedAt, b.changedAt),
  });
}

/** The `fieldTimes` of a version in which `fields` are as they are in `from`. */
export function timesOf(
  fields: readonly string[],
  from: (field: string) => Version<unknown>,
  changedAt: number,
): Version<unknown>['fieldTimes'] {
  const earlier = fields
    .map((field) => [field, timeOf(from(field), field)] as const)
    .filter(([, time]) => time < changedAt);
  return earlier.length > 0 ? Object.fromEntries(earlier) : undefined;
}

function timeOf({ changedAt, fieldTimes }: Version<unknown>, field: string): number {
  return fieldTimes?.[field] ?? changedAt;
}

/** Keeps the later of each field. */
export function byField<Value extends Record<string, unknown>>(
  a: Version<Value>,
  b: Version<Value>,
): Version<Value> {
  const fields = Object.keys({ ...a.value, ...b.value });
  const from = (field: string): Version<Value> =>
    higher(a, b, (each) => [
      field in each.value,
      timeOf(each, field),
      JSON.stringify(each.value[field]),
    ]);
  const value = Object.fromEntries(fields.map((field) => [field, from(field).value[field]]));
  const changedAt = Math.max(a.changedAt, b.changedAt);
  return { value: value as Value, changedAt, fieldTimes: timesOf(fields, from, changedAt) };
}

/** A deletion beats every copy from before it, and gives way only to a row that was stored after it. */
export function mergeRows<Value>(
  collection: Collection<Value>,
  a: Row<Value>,
  b: Row<Value>,
): Row<Value> {
  if (a.deletions !== b.deletions || a.value === null || b.value === null)
    return higher(a, b, (row) => [row.deletions, row.value !== null, row.changedAt]);
  const textOf = (value: Value): string => JSON.stringify(collection.document.encode(value));
  const merged = collection.merge(a as Version<Value>, b as Version<Value>, textOf);
  return { ...merged, deletions: a.deletions };
}

/** The row that follows `row`. Null deletes it. It is later than `row` even if the clock went back. */
export function nextRow<Value>(row: Row<unknown>, value: Value | null, now: number): Row<Value> {
  const deletions = row.deletions + Number(value === null);
  return { value, changedAt: Math.max(now, row.changedAt + 1), deletions };
}

const STAMP = v.object({
  changedAt: v.optional(wholeNumber(0), 0),
  fieldTimes: v.optional(v.record(v.string(), wholeNumber(0))),
  deletions: v.optional(wholeNumber(0), 0),
  deleted: v.optional(v.boolean()),
});

/** A row is stored as its document, with the rest in the field `row`. A tombstone has only that. */
export function rowData<Value>(type: DocumentType<Value>, row: Row<Value>): object {
  const { value, changedAt, fieldTimes, deletions } = row;
  const stamp = { changedAt, ...(fieldTimes && { fieldTimes }), ...(deletions && { deletions }) };
  if (value === null) return { format: 1, row: { ...stamp, deleted: true } };
  return { ...documentData(type, value), ...((changedAt || deletions) && { row: stamp }) };
}

/** Takes `rowData`, or its JSON text. Fails as `checkDocument` does. */
export function readRow<Value>(type: DocumentType<Value>, stored: unknown): Result<Row<Value>> {
  const data = typeof stored === 'string' ? parseJson(stored, type.title) : ok(stored);
  if (!data.ok) return data;
  const { row, ...fields } = Object(data.value) as { row?: unknown };
  const stamp = checkShape(STAMP, row ?? {}, type.title);
  const isDeleted = stamp.ok && stamp.value.deleted;
  const value = isDeleted ? ok(null) : checkDocument(type, row ? fields : data.value);
  if (!value.ok) return value;
  if (!stamp.ok) return stamp;
  const { deleted: _, ...times } = stamp.value;
  return ok({ ...times, value: value.value });
}

/** The rows that were under a former key. Undefined if what is there cannot be read. */
export function formerRows<Value>(
  former: FormerKey<Value>,
  text: string,
): [id: string, row: Row<Value>][] | undefined {
  const data = parseJson(text, former.key);
  const values = data.ok ? former.rows(data.value) : data;
  if (!values.ok) return undefined;
  return Object.entries(values.value).map(([id, value]) => [id, { ...NO_ROW, value }]);
}
