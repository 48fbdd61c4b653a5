// A server's side of a sync. It stores rows without reading them, and numbers each change.
import {
  MAX_ROW_SIZE,
  MAX_SYNC_ROWS,
  SYNC_BATCH_SIZE,
  type SyncAnswer,
  type SyncRequest,
} from '../../core/sync.js';
import { digest } from '../../scores/digest.js';

const SUM_RANGE = 2 ** 52;
const MOST_READERS = 32;
/** Answers can be lost and requests repeated, so a reader may come back with any of its last few. */
const CURSORS_A_READER = 6;

export interface NumberedRow {
  readonly key: string;
  readonly number: number;
  readonly version: string;
  readonly text: string;
}

/** What a server knows of one player's rows as a whole. It can be stored as JSON. */
export interface Head {
  /** The number of the latest change. */
  readonly last: number;
  readonly sum: number;
  readonly rows: number;
  /** The characters of all keys and texts. */
  readonly size: number;
  /**
   * The cursors that each reader was given lately. A restored backup lacks the newer ones, which
   * is how a restore is noticed. Null in a store that keeps no such record, and takes any cursor.
   */
  readonly readers: readonly (readonly [reader: string, ...cursors: string[]])[] | null;
}

export const EMPTY_HEAD: Head = { last: 0, sum: 0, rows: 0, size: 0, readers: [] };

/** One player's rows. Nothing else may write them while `answerSync` runs. */
export interface SyncStore {
  head(): Promise<Head>;
  /** The rows with a higher number, lowest first: `most` of them, or all if there are fewer. */
  after(number: number, most: number): Promise<readonly NumberedRow[]>;
  /** Those of the keys that have a row. `length` is that of its text. */
  find(keys: readonly string[]): Promise<ReadonlyMap<string, { version: string; length: number }>>;
  /** Replaces these rows, which may be none, and the head. An idle sync does not call it. */
  write(rows: readonly NumberedRow[], head: Head): Promise<void>;
}

/** Sizes are in characters. A write that adds nothing passes all but `rowSize`. */
export interface SyncLimits {
  readonly rowSize: number;
  readonly rows: number;
  readonly size: number;
  readonly isHostFull: boolean;
}

const NO_LIMITS: SyncLimits = {
  rowSize: MAX_ROW_SIZE,
  rows: Infinity,
  size: Infinity,
  isHostFull: false,
};

export const versionOf: (text: string) => string = digest;

/** The checksum once a row has gone from one version to another. Undefined stands for no row. */
export function sumAfter(sum: number, key: string, from?: string, to?: string): number {
  const part = (version?: string): number =>
    version === undefined ? 0 : parseInt(digest(key + version).slice(3), 16);
  return (((sum + part(to)) % SUM_RANGE) + SUM_RANGE - part(from)) % SUM_RANGE;
}

/** The first of `rows` that fit in one request or answer: always at least one. */
export function firstBatch<Each extends { text: string }>(rows: Iterable<Each>): Each[] {
  const batch: Each[] = [];
  let size = 0;
  for (const row of rows) {
    batch.push(row);
    size += row.text.length;
    if (size >= SYNC_BATCH_SIZE || batch.length === MAX_SYNC_ROWS) break;
  }
  return batch;
}

function limitPassed(before: Head, after: Head, text: string, limits: SyncLimits): string | null {
  if (text.length > limits.rowSize) return 'row-too-large';
  if (after.size <= before.size) return null;
  if (after.size > limits.size || after.rows > limits.rows) return 'player-full';
  return limits.isHostFull ? 'host-full' : null;
}

async function tryWrites(
  store: SyncStore,
  head: Head,
  writes: SyncRequest['writes'],
  limits: SyncLimits,
): Promise<{ head: Head; stored: NumberedRow[]; refused: SyncAnswer['refused'] }> {
  const byKey = new Map(writes.map((write) => [write.key, write]));
  const found = byKey.size > 0 ? await store.find([...byKey.keys()]) : undefined;
  const [stored, refused]: [NumberedRow[], SyncAnswer['refused']] = [[], []];
  for (const { key, base, text } of byKey.values()) {
    const [old, version] = [found!.get(key), versionOf(text)];
    // The device learns of either case from the rows after its cursor.
    if (old && (old.version !== base || old.version === version)) continue;
    const next = {
      ...head,
      last: head.last + 1,
      sum: sumAfter(head.sum, key, old?.version, version),
      rows: head.rows + Number(!old),
      size: head.size + text.length + (old ? -old.length : key.length),
    };
    const code = limitPassed(head, next, text, limits);
    if (code) refused.push({ key, code });
    else stored.push({ key, number: (head = next).last, version, text });
  }
  return { head, stored, refused };
}

/** Answers a request that has passed `SYNC_REQUEST`. The same request again does no harm. */
export async function answerSync(
  store: SyncStore,
  { reader, cursor: given, writes }: SyncRequest,
  limits = NO_LIMITS,
): Promise<SyncAnswer> {
  const before = await store.head();
  const [, ...cursors] = before.readers?.find(([name]) => name === reader) ?? [];
  const isRestart = given !== '' && before.readers !== null && !cursors.includes(given);
  const from = isRestart ? 0 : parseInt(given || '0');
  const news = from < before.last ? await store.after(from, MAX_SYNC_ROWS) : [];
  const page = firstBatch(news);
  const hasMore = page.length < news.length || page.length === MAX_SYNC_ROWS;
  const tried = hasMore || isRestart ? [] : writes;
  const { head, stored, refused } = await tryWrites(store, before, tried, limits);
  const reached = hasMore ? page.at(-1)!.number : head.last;
  const cursor = reached === 0 ? '' : `${reached}-${head.sum}`;
  if (stored.length > 0 || (head.readers && cursor !== given && cursor !== '')) {
    const latest = isRestart ? [cursor] : [given, cursor];
    const own = [...cursors.filter((each) => !latest.includes(each)), ...latest];
    const others = head.readers?.filter(([name]) => name !== reader).slice(1 - MOST_READERS);
    const readers = others && [...others, [reader, ...own.slice(-CURSORS_A_READER)] as const];
    await store.write(stored, { ...head, readers: readers ?? null });
  }
  const replaced = new Set(stored.map(({ key }) => key));
  const rows = [
    ...page.flatMap(({ key, version, text }) => (replaced.has(key) ? [] : { key, version, text })),
    ...stored.map(({ key, version }) => ({ key, version })),
  ];
  return { rows, cursor, hasMore, isRestart, sum: head.sum, refused };
}
