// The browser's copy of the scores: the last table seen, and an outbox of changes not yet sent.
// Nothing here throws: where storage is full or blocked, a write says false and a read is empty.
import type { DBSchema } from 'idb';
import { checkDocument, documentData, type DocumentType } from '../../../core/document.js';
import { checkChange, type Change } from '../../../scores/changes.js';
import { lazyDatabase } from '../storage/database.js';

/** The text of `scores.txt`, and the tag by which the server knows that text. */
export interface SeenTable {
  readonly text: string;
  readonly etag: string;
}

interface Stores extends DBSchema {
  outbox: { key: number; value: object; indexes: { id: string } };
  table: { key: keyof SeenTable; value: string };
}

const CHANGE: DocumentType<Change> = {
  title: 'change',
  decode: checkChange,
  encode: (change) => change,
};

const withDatabase = lazyDatabase<Stores>('tiltsow-scores', (database) => {
  database.createObjectStore('outbox', { autoIncrement: true }).createIndex('id', 'id');
  database.createObjectStore('table');
});

/** Appends to the outbox the changes that it does not hold yet. True once they are on disk. */
export async function queueChanges(changes: readonly Change[]): Promise<boolean> {
  const queued = await withDatabase(async (database) => {
    const { store, done } = database.transaction('outbox', 'readwrite', { durability: 'strict' });
    const queue = async (change: Change): Promise<void> => {
      if (await store.index('id').count(change.id)) return;
      await store.add(documentData(CHANGE, change));
    };
    await Promise.all([done, ...changes.map(queue)]);
    return true;
  });
  return queued ?? false;
}

/**
 * The outbox, oldest first, by key. Changes in `known` are not read again. One that is damaged, or
 * from a newer version, is passed over and stays stored.
 */
export function readOutbox(
  known: ReadonlyMap<number, Change>,
): Promise<Map<number, Change> | undefined> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('outbox');
    const keys = await store.getAllKeys();
    const changes = await Promise.all(
      keys.map(async (key) => {
        if (known.has(key)) return known.get(key);
        const change = checkDocument(CHANGE, await store.get(key));
        return change.ok ? change.value : undefined;
      }),
    );
    return new Map(keys.flatMap((key, index) => (changes[index] ? [[key, changes[index]]] : [])));
  });
}

export async function dropChanges(keys: readonly number[]): Promise<void> {
  await withDatabase((database) => {
    const { store, done } = database.transaction('outbox', 'readwrite');
    return Promise.all([done, ...keys.map((key) => store.delete(key))]);
  });
}

/** The tag of the stored table, which is cheap to read. */
export function readSeenTag(): Promise<string | undefined> {
  return withDatabase((database) => database.get('table', 'etag'));
}

export function readSeenTable(): Promise<SeenTable | undefined> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('table');
    const [text, etag] = await Promise.all([store.get('text'), store.get('etag')]);
    return typeof text === 'string' && typeof etag === 'string' ? { text, etag } : undefined;
  });
}

/** True once it is on disk. */
export async function writeSeenTable({ text, etag }: SeenTable): Promise<boolean> {
  const written = await withDatabase(async (database) => {
    const { store, done } = database.transaction('table', 'readwrite');
    await Promise.all([done, store.put(text, 'text'), store.put(etag, 'etag')]);
    return true;
  });
  return written ?? false;
}
