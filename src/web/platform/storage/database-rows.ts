// A collection that is too large for localStorage, in IndexedDB, with a cache of its rows' summaries.
import {
  idIn,
  keyOf,
  nextRow,
  NO_ROW,
  readRow,
  rowData,
  type Collection,
} from '../../../core/collection.js';
import { FailureError } from '../../../core/result.js';
import { parseJson } from '../../../core/schema.js';
import * as say from '../../../messages/compiled/storage.js';
import type { RowStore } from '../../../player/backup.js';
import { placeOf } from '../../../player/profiles/scope.js';
import type { Rows } from '../../../player/sync/rows.js';
import type { IDBPObjectStore } from 'idb';
import type { WithDatabase } from './database.js';

// A store has three kinds of key. A row's is its id, which is text. The cache's is a number. A write
// leaves a mark under `[id]`, in the same transaction, which says that the row's summary is stale.
const CACHE = 0;
const rowKeys = (): IDBKeyRange => IDBKeyRange.bound('', [], false, true);
const markKeys = (): IDBKeyRange => IDBKeyRange.lowerBound([]);
/** Beyond this many, reading every row is quicker than asking for each. */
const MOST_MARKS = 500;
const CHANNEL = 'tiltsow-rows';

type Summary = readonly [id: string, ...unknown[]];
type Stored = { readonly id: string };

/** Between them, the lists name every row. */
export interface Summaries<Each> {
  readonly summaries: Each[];
  readonly deleted: string[];
  /** Damaged or newer. */
  readonly unreadable: string[];
}

/** Calls back after each write, by this tab or another, until the returned function is called. */
export function watchDatabaseRows(onChange: (places: string[]) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener('message', ({ data }) => onChange((data as string[] | null) ?? []));
  return () => channel.close();
}

async function putAll(
  store: IDBPObjectStore<unknown, [string], string, 'readwrite'>,
  rows: ReadonlyMap<string, object>,
): Promise<void> {
  const ids = [...rows.keys()];
  const put = async (stored: object): Promise<unknown> => store.put(stored);
  const changes = [
    ...ids.map((id) => put({ ...rows.get(id), id })),
    // An empty cache is made afresh.
    ...(ids.length > MOST_MARKS ? [CACHE] : ids.map((id) => [id])).map((id) => put({ id })),
  ];
  // Half a write must not be committed.
  await Promise.all(changes).catch(() => store.transaction.abort());
}

function orThrow<T>(outcome: T | undefined): T {
  if (outcome !== undefined) return outcome;
  throw new FailureError({ code: 'storage-blocked', message: say.fullOrBlocked });
}

export class DatabaseRows<Value extends Stored, Each extends Summary> implements RowStore {
  /** What the database refused. It holds until the page closes. */
  private readonly unsaved = new Map<string, object>();

  /** The store has the collection's name. A cache of any other `format` is made afresh. */
  constructor(
    private readonly collection: Collection<Value>,
    private readonly profile: string,
    private readonly withDatabase: WithDatabase<unknown>,
    private readonly summarise: (value: Value) => Each,
    private readonly format: number,
  ) {}

  async read(): ReturnType<RowStore['read']> {
    const { name } = this.collection;
    const stored = await this.withDatabase<Stored[]>((base) => base.getAll(name, rowKeys()));
    const rows = (stored ?? []).map((row) => [row.id, row] as const);
    return { rows: new Map<string, unknown>([...rows, ...this.unsaved]), hasFailed: !stored };
  }

  isUnsaved(id: string): boolean {
    return this.unsaved.has(id);
  }

  async write(rows: ReadonlyMap<string, object>): Promise<Map<string, string>> {
    const isWritten = await this.withDatabase(async (database) => {
      const { store, done } = database.transaction(this.collection.name, 'readwrite');
      return Promise.all([done, putAll(store, rows)]);
    });
    if (isWritten) for (const id of rows.keys()) this.unsaved.delete(id);
    this.tell([...rows.keys()]);
    const refused = isWritten ? [] : [...rows.keys()];
    return new Map(refused.map((id) => [id, say.fullOrBlocked]));
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** The stored rows as a sync reads and writes them. */
  readonly texts: Rows = {
    read: async (keys) => {
      const { collection } = this;
      const stored = await this.withDatabase(async (database) => {
        const { store } = database.transaction(collection.name);
        if (!keys || keys.length > MOST_MARKS) return store.getAll(rowKeys());
        return Promise.all(keys.map((key) => store.get(idIn(collection, key)!)));
      });
      const wanted = keys && new Set(keys);
      const rows = (orThrow(stored).filter(Boolean) as Stored[])
        .map((row) => [keyOf(collection, row.id), row] as const)
        .filter(([key]) => wanted?.has(key) ?? true);
      return new Map(rows.map(([key, row]) => [key, JSON.stringify(row)]));
    },
    write: async (rows) => {
      const idOf = (key: string): string => idIn(this.collection, key)!;
      const stale = await this.withDatabase(async (database) => {
        const { store, done } = database.transaction(this.collection.name, 'readwrite');
        const write = async (): Promise<string[]> => {
          const present = rows.size > MOST_MARKS && new Set(await store.getAllKeys(rowKeys()));
          const textAt = async (id: string): Promise<string | undefined> =>
            present && !present.has(id) ? undefined : JSON.stringify(await store.get(id));
          const texts = await Promise.all([...rows.keys()].map((key) => textAt(idOf(key))));
          const fresh = new Map([...rows].filter(([, { over }], at) => over === texts[at]));
          const data = [...fresh].map(([key, { text }]) => [idOf(key), JSON.parse(text)] as const);
          await putAll(store, new Map(data));
          return [...rows.keys()].filter((key) => !fresh.has(key));
        };
        return (await Promise.all([write(), done]))[0];
      });
      if (stale) this.tell([...rows.keys()].map(idOf));
      return orThrow(stale);
    },
  };

  /** A row that is damaged or newer is passed over, and stays stored. */
  async list(): Promise<Value[]> {
    return [...(await this.read()).rows.values()].flatMap((row) => this.valueIn(row) ?? []);
  }

  async get(id: string): Promise<Value | undefined> {
    return this.valueIn(this.unsaved.get(id) ?? (await this.stored(id)));
  }

  /** Replaces any with the same id. False when storage is full or blocked. */
  put(value: Value): Promise<boolean> {
    this.unsaved.set(value.id, rowData(this.collection.document, { ...NO_ROW, value }));
    return this.change(value.id, value);
  }

  /** False when storage is blocked. */
  async delete(id: string): Promise<boolean> {
    const wasUnsaved = this.unsaved.delete(id);
    return (await this.change(id, null)) || wasUnsaved;
  }

  /** In no order, and far quicker to read than the rows. */
  async summaries(): Promise<Summaries<Each> & { isBlocked: boolean }> {
    const stored = await this.storedSummaries();
    const all = this.updated(stored, new Set(this.unsaved.keys()), [...this.unsaved]);
    return { ...all, isBlocked: stored === undefined };
  }

  private tell(ids: readonly string[]): void {
    const channel = new BroadcastChannel(CHANNEL);
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel takes no origin
    channel.postMessage(ids.map((id) => placeOf(this.profile, keyOf(this.collection, id))));
    channel.close();
  }

  private stored(id: string): Promise<unknown> {
    return this.withDatabase((database) => database.get(this.collection.name, id));
  }

  private valueIn(stored: unknown): Value | undefined {
    const row = readRow(this.collection.document, stored);
    return (row.ok && row.value.value) || undefined;
  }

  private async change(id: string, value: Value | null): Promise<boolean> {
    const { document: type } = this.collection;
    const before = readRow(type, await this.stored(id));
    const row = nextRow(before.ok ? before.value : NO_ROW, value, Date.now());
    return (await this.write(new Map([[id, rowData(type, row)]]))).size === 0;
  }

  private storedSummaries(): Promise<Summaries<Each> | undefined> {
    return this.withDatabase(async (database) => {
      const { store, done } = database.transaction(this.collection.name, 'readwrite');
      // A cache that cannot be stored costs only time.
      done.catch(() => undefined);
      const [cached, marks, count] = await Promise.all([
        store.get(CACHE).then((cache) => this.opened(cache)),
        store.getAllKeys(markKeys()) as Promise<[string][]>,
        store.count(rowKeys()),
      ]);
      const byId = (rows: Stored[]): [string, Stored][] => rows.map((row) => [row.id, row]);
      const stale = new Set(marks.flat());
      const marked = cached && (await Promise.all([...stale].map((id) => store.get(id))));
      let all = marked && this.updated(cached, stale, byId(marked.filter(Boolean) as Stored[]));
      if (!all || all.summaries.length + all.deleted.length + all.unreadable.length !== count)
        all = this.updated(undefined, stale, byId((await store.getAll(rowKeys())) as Stored[]));
      else if (stale.size === 0) return all;
      // JSON is stored and read several times faster than objects.
      const bytes = new TextEncoder().encode(JSON.stringify(all));
      const save = async (): Promise<void> => {
        // Earlier releases kept their caches under other numbers.
        await store.delete(IDBKeyRange.upperBound(Infinity));
        await store.put({ id: CACHE, format: this.format, bytes });
        await store.delete(markKeys());
      };
      save().catch(() => undefined);
      return all;
    });
  }

  private opened(cache: { format?: unknown; bytes?: unknown } = {}): Summaries<Each> | undefined {
    if (cache.format !== this.format || !(cache.bytes instanceof Uint8Array)) return undefined;
    const data = parseJson(new TextDecoder().decode(cache.bytes), 'cache');
    return data.ok && 'summaries' in Object(data.value)
      ? (data.value as Summaries<Each>)
      : undefined;
  }

  /** `before`, with `rows` in place of the stale ones. */
  private updated(
    before: Summaries<Each> = { summaries: [], deleted: [], unreadable: [] },
    stale: ReadonlySet<string>,
    rows: readonly [id: string, stored: unknown][],
  ): Summaries<Each> {
    const isFresh = (id: string): boolean => !stale.has(id);
    const summaries = before.summaries.filter((summary) => isFresh(summary[0]));
    const [deleted, unreadable] = [
      before.deleted.filter(isFresh),
      before.unreadable.filter(isFresh),
    ];
    for (const [id, stored] of rows) {
      const row = readRow(this.collection.document, stored);
      if (!row.ok) unreadable.push(id);
      else if (row.value.value === null) deleted.push(id);
      else summaries.push(this.summarise(row.value.value));
    }
    return { summaries, deleted, unreadable };
  }
}
