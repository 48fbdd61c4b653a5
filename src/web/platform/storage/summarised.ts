// A store of large rows that also holds a summary of each, since reading every row is slow.
import type { IDBPObjectStore } from 'idb';
import { parseJson } from '../../../core/stored.js';
import { digest } from '../../../scores/digest.js';
import type { WithDatabase } from './database.js';

/**
 * Summaries lie in bundles, under the numbers below this as keys; rows have text as keys. A write
 * changes a row and its bundle in one transaction. A bundle may be lost or damaged at no cost but time.
 */
const BUNDLES = 64;
/** Beyond this many, reading every row is quicker than asking for each. */
const MOST_SINGLE_READS = 500;
const CHANNEL = 'tiltsow-summaries';

type Store = IDBPObjectStore<unknown, [string], string, 'readwrite'>;
type Row = { readonly id: string };

interface Bundle {
  readonly id: number;
  readonly format: number;
  /** JSON, which is stored and read several times faster than objects. */
  readonly bytes: Uint8Array;
}

export interface Summaries<Summary> {
  readonly summaries: Summary[];
  /** How many rows are damaged or newer. */
  readonly unreadable: number;
}

/** What summaries are held against: the number of rows, or their keys, which take longer to read. */
export type Check = 'count' | 'keys';

/** Selects the rows of such a store, without the bundles. */
export const rowKeys = (): IDBKeyRange => IDBKeyRange.lowerBound('');

const bundleOf = (id: string): number => parseInt(digest(id).slice(-4), 16) % BUNDLES;

/** Calls back after each write, by this tab or another, until the returned function is called. */
export function watchSummaries(onChange: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener('message', onChange);
  return () => channel.close();
}

function announceChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel takes no origin
  channel.postMessage(null);
  channel.close();
}

export class SummarisedStore<Summary extends readonly [id: string, ...unknown[]]> {
  constructor(
    private readonly withDatabase: WithDatabase<unknown>,
    private readonly name: string,
    /** Bundles of any other format are made afresh. */
    private readonly format: number,
    /** Undefined for a row that cannot be read. */
    private readonly summarise: (row: unknown) => Summary | undefined,
  ) {}

  /** False when storage is full or blocked. A row is never lost for want of room for its summary. */
  async write(rows: readonly Row[], deletedIds: readonly string[] = []): Promise<boolean> {
    const ids = new Set([...rows.map(({ id }) => id), ...deletedIds]);
    const touched = [...new Set([...ids].map(bundleOf))];
    const attempt = (
      changeBundles: (store: Store) => Promise<unknown>,
    ): Promise<true | undefined> =>
      this.withDatabase(async (database) => {
        const { store, done } = database.transaction(this.name, 'readwrite');
        const change = async (): Promise<unknown> => {
          await changeBundles(store);
          return Promise.all([
            ...rows.map(async (row) => store.put(row)),
            ...deletedIds.map(async (id) => store.delete(id)),
          ]);
        };
        // Half a write must not be committed.
        await Promise.all([done, change().catch(() => store.transaction.abort())]);
        return true as const;
      });
    const isWritten =
      (await attempt(async (store) => {
        const bundles = await Promise.all(touched.map(async (key) => store.get(key) as unknown));
        const others = this.open(bundles).filter(([id]) => !ids.has(id));
        const latest = new Map(rows.map((row) => [row.id, row]));
        await this.bundle(store, touched, [...others, ...this.summariesOf([...latest.values()])]);
      })) ?? (await attempt((store) => Promise.all(touched.map(async (key) => store.delete(key)))));
    announceChange();
    return isWritten ?? false;
  }

  /**
   * Undefined when storage is blocked. The check finds rows that an older tiltsow added or
   * deleted, and their bundles are mended.
   */
  read(check: Check): Promise<Summaries<Summary> | undefined> {
    return this.withDatabase(async (database) => {
      const { store, done } = database.transaction(this.name, 'readwrite');
      done.catch(() => undefined);
      const [bundled, count] = await Promise.all([
        store.getAll(IDBKeyRange.bound(0, BUNDLES)).then((bundles) => this.open(bundles)),
        store.count(rowKeys()),
      ]);
      if (check === 'count' && count === bundled.length)
        return { summaries: bundled, unreadable: 0 };
      const missing = new Set((await store.getAllKeys(rowKeys())) as string[]);
      const [summaries, gone]: [Summary[], Summary[]] = [[], []];
      for (const summary of bundled) (missing.delete(summary[0]) ? summaries : gone).push(summary);
      const rows: unknown[] =
        missing.size > MOST_SINGLE_READS
          ? (await store.getAll(rowKeys())).filter(({ id }: Row) => missing.has(id))
          : await Promise.all([...missing].map((id) => store.get(id)));
      const found = this.summariesOf(rows);
      const all = summaries.concat(found);
      const touched = new Set([...found, ...gone].map(([id]) => bundleOf(id)));
      if (touched.size > 0) this.bundle(store, [...touched], all).catch(() => undefined);
      return { summaries: all, unreadable: rows.length - found.length };
    });
  }

  private summariesOf(rows: readonly unknown[]): Summary[] {
    return rows.map(this.summarise).filter((summary) => summary !== undefined);
  }

  private open(bundles: readonly unknown[]): Summary[] {
    const decoder = new TextDecoder();
    const lists = (bundles as (Bundle | undefined)[]).map((bundle) => {
      if (bundle?.format !== this.format || !(bundle.bytes instanceof Uint8Array)) return [];
      const list = parseJson(decoder.decode(bundle.bytes), 'bundle');
      return list.ok ? (list.value as Summary[]) : [];
    });
    return ([] as Summary[]).concat(...lists);
  }

  /** Replaces the bundles with these keys. */
  private async bundle(store: Store, keys: number[], summaries: Summary[]): Promise<void> {
    const lists = new Map(keys.map((key): [number, Summary[]] => [key, []]));
    for (const summary of summaries) lists.get(bundleOf(summary[0]))?.push(summary);
    const encoder = new TextEncoder();
    await Promise.all(
      [...lists].map(async ([id, list]) => {
        const bytes = encoder.encode(JSON.stringify(list));
        return store.put({ id, format: this.format, bytes } satisfies Bundle);
      }),
    );
  }
}
