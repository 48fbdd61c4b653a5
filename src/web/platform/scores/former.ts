// What earlier releases kept of the scores: the last `scores.txt` seen, and an outbox of changes.
import { checkDocument, type DocumentType } from '../../../core/document.js';
import { scoreKey, scoreText } from '../../../player/scores.js';
import { applyChanges, checkChange, type Change } from '../../../scores/changes.js';
import type { ScoreEntry } from '../../../scores/entry.js';
import { parseScores } from '../../../scores/text-format.js';
import { lazyDatabase } from '../storage/database.js';

const CHANGE: DocumentType<Change> = {
  title: 'change',
  decode: checkChange,
  encode: (change) => change,
};

const withDatabase = lazyDatabase('tiltsow-scores', (database) => {
  database.createObjectStore('outbox', { autoIncrement: true }).createIndex('id', 'id');
  database.createObjectStore('table');
});

export interface FormerScores {
  /** By key. They are only to show until the server answers, which may have deleted any since. */
  readonly seen: ReadonlyMap<string, ScoreEntry>;
  /** The rows that the outbox adds and deletes. */
  readonly unsent: ReadonlyMap<string, string>;
  /** Empties the outbox, except of changes that cannot be read. */
  dropUnsent(): Promise<unknown>;
  dropSeen(): Promise<unknown>;
}

/** Undefined where storage is blocked. */
export async function formerScores(): Promise<FormerScores | undefined> {
  const stored = await withDatabase(async (database) => {
    const transaction = database.transaction(['outbox', 'table']);
    const [outbox, table] = [transaction.objectStore('outbox'), transaction.objectStore('table')];
    return Promise.all([outbox.getAllKeys(), outbox.getAll(), table.get('text')]);
  });
  if (!stored) return undefined;
  const [keys, outbox, text] = stored;
  const changes = new Map<IDBValidKey, Change>();
  for (const [at, key] of keys.entries()) {
    const change = checkDocument(CHANGE, outbox[at]);
    if (change.ok) changes.set(key, change.value);
  }
  const file = parseScores(typeof text === 'string' ? text : '');
  const table = file.ok ? file.value.table : new Map<string, ScoreEntry>();
  const byKey = (entries: Iterable<ScoreEntry>): Map<string, ScoreEntry> =>
    new Map([...entries].map((entry) => [scoreKey(entry), entry]));
  const seen = byKey(table.values());
  applyChanges(table, changes.values());
  const present = byKey(table.values());
  const named = byKey([...changes.values()].flatMap(({ entries }) => entries));
  const unsent = new Map<string, string>();
  for (const key of [...seen.keys(), ...named.keys()])
    if (!present.has(key)) unsent.set(key, scoreText({ value: null, deletions: 1 }));
  for (const [key, value] of present)
    if (!seen.has(key)) unsent.set(key, scoreText({ value, deletions: 0 }));
  return {
    seen,
    unsent,
    dropUnsent: () =>
      withDatabase((database) => {
        const { store, done } = database.transaction('outbox', 'readwrite');
        return Promise.all([done, ...[...changes.keys()].map((key) => store.delete(key))]);
      }),
    dropSeen: () => withDatabase((database) => database.clear('table')),
  };
}
