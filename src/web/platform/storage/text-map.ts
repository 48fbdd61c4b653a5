// A large map of texts in IndexedDB, which tabs share. It is stored in buckets, since reading one
// record of a thousand texts is far quicker than reading a thousand records.
import { digest } from '../../../scores/digest.js';
import { lazyDatabase } from './database.js';
import { randomId } from './random-id.js';

type Bucket = Map<string, string>;
/** By bucket, a random mark that changes with every write to it. */
type Marks = Record<string, string>;
type Store = { get(key: IDBValidKey): Promise<unknown> };

const STORE = 'maps';
const withDatabase = lazyDatabase('tiltsow-maps', (database) => database.createObjectStore(STORE));

/** Stored maps depend on it, so it must never change. */
const bucketOf = (key: string): string => digest(key).slice(-2);

export class TextMap {
  /** What this tab has read and written. */
  readonly texts = new Map<string, string>();
  private readonly buckets = new Map<string, Bucket>();
  private readonly marks: Marks = {};

  /** `onChange` hears of each key whose text changes, and whether another tab changed it. */
  constructor(
    private readonly name: string,
    private readonly onChange: (key: string, isForeign: boolean) => void = () => {},
  ) {}

  /** Reads what other tabs have written. False where storage is blocked. */
  async load(): Promise<boolean> {
    const loaded = await withDatabase((database) => this.read(database.transaction(STORE).store));
    return loaded !== undefined;
  }

  /**
   * Writes all or nothing, and says whether it is on disk. `change` is given each key's latest text,
   * and answers with the next one, or with null to remove it.
   */
  async update(
    keys: Iterable<string>,
    change: (key: string, text: string | undefined) => string | null | undefined,
    durability: IDBTransactionDurability = 'default',
  ): Promise<boolean> {
    const ids = new Map([...keys].map((key) => [key, bucketOf(key)]));
    const isWritten = await withDatabase(async (database) => {
      const { store, done } = database.transaction(STORE, 'readwrite', { durability });
      const [next, mark] = [new Map<string, Bucket>(), randomId()];
      const write = async (): Promise<unknown> => {
        const marks = await this.read(store, new Set(ids.values()));
        for (const [key, id] of ids) {
          const text = change(key, this.texts.get(key));
          if (text === undefined) continue;
          if (!next.has(id)) next.set(id, new Map(this.buckets.get(id)));
          if (text === null) next.get(id)!.delete(key);
          else next.get(id)!.set(key, text);
          marks[id] = mark;
        }
        const put = async (value: unknown, key: IDBValidKey): Promise<unknown> =>
          store.put(value, key);
        return Promise.all([
          ...[...next].map(([id, bucket]) => put(JSON.stringify([...bucket]), [this.name, id])),
          put(marks, this.name),
        ]);
      };
      await Promise.all([done, write().catch(() => store.transaction.abort())]);
      for (const [id, bucket] of next) this.adopt(id, bucket, mark, false);
      return true;
    });
    return isWritten ?? false;
  }

  /** Adopts the buckets that have changed, of `wanted` or of all, and gives the stored marks. */
  private async read(store: Store, wanted?: ReadonlySet<string>): Promise<Marks> {
    const marks = ((await store.get(this.name)) ?? {}) as Marks;
    const ids = [...(wanted ?? new Set([...Object.keys(marks), ...this.buckets.keys()]))];
    const stale = ids.filter((id) => marks[id] !== this.marks[id]);
    const stored = await Promise.all(stale.map((id) => store.get([this.name, id])));
    for (const [at, id] of stale.entries())
      this.adopt(
        id,
        new Map(JSON.parse((stored[at] as string | undefined) ?? '[]')),
        marks[id]!,
        true,
      );
    return marks;
  }

  private adopt(id: string, bucket: Bucket, mark: string, isForeign: boolean): void {
    for (const key of this.buckets.get(id)?.keys() ?? [])
      if (!bucket.has(key) && this.texts.delete(key)) this.onChange(key, isForeign);
    for (const [key, text] of bucket) {
      if (this.texts.get(key) === text) continue;
      this.texts.set(key, text);
      this.onChange(key, isForeign);
    }
    this.buckets.set(id, bucket);
    this.marks[id] = mark;
  }
}
