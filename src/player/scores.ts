// The high scores as a collection, and the table that its rows make.
import { keyOf, later, readRow, rowData, type Collection, type Row } from '../core/collection.js';
import { parseJson } from '../core/schema.js';
import { checkEntry } from '../scores/check.js';
import { digest } from '../scores/digest.js';
import type { ScoreEntry } from '../scores/entry.js';
import { putEntry, type ScoreTable } from '../scores/table.js';

export const SCORES: Collection<ScoreEntry> = {
  name: 'scores',
  scope: 'device',
  document: { title: 'score', decode: checkEntry, encode: (entry) => entry },
  merge: later,
};

/** The local server's row on `scores.txt` itself: which of its lines cannot be read. */
export const FILE_REPORT_KEY = 'file';

/**
 * A row's id follows from all that the entry says, so rows merge as a union, and a renamed entry is
 * another row. The table then decides whether one entry is a newer form of another.
 */
export const scoreRowId = (entry: ScoreEntry): string => digest(JSON.stringify(entry));

export const scoreKey = (entry: ScoreEntry): string => keyOf(SCORES, scoreRowId(entry));

type ScoreRow = Pick<Row<ScoreEntry>, 'value' | 'deletions'>;

/** Its time only counts its changes, so that every copy of a row has the same text. */
export function scoreText({ value, deletions }: ScoreRow): string {
  const changedAt = deletions && 2 * deletions + Number(value !== null);
  return JSON.stringify(rowData(SCORES.document, { value, deletions, changedAt }));
}

/** Nearly every row is a bare entry, which is read quicker without the general checks. */
function readScoreRow(text: string): ScoreRow | undefined {
  const data = parseJson(text, 'score');
  if (!data.ok) return undefined;
  const { format, row: stamp } = Object(data.value) as { format?: unknown; row?: unknown };
  const entry = format === 1 && stamp === undefined ? checkEntry(data.value) : undefined;
  if (entry?.ok) return { value: entry.value, deletions: 0 };
  const row = readRow(SCORES.document, data.value);
  return row.ok ? row.value : undefined;
}

/** The rows of the scores, read, and the changes to them that give a table. Changes are by key. */
export class ScoreRows {
  readonly rows = new Map<string, ScoreRow>();
  private readonly keys = new WeakMap<ScoreEntry, string>();

  /** Passes over a row that is damaged, newer, or no score. */
  read(key: string, text: string | undefined): void {
    const row = text === undefined || key === FILE_REPORT_KEY ? undefined : readScoreRow(text);
    if (row) this.set(key, row);
    else this.rows.delete(key);
  }

  set(key: string, row: ScoreRow): void {
    this.rows.set(key, row);
    if (row.value) this.keys.set(row.value, key);
  }

  /** `isSettled` is false where two rows share an entry's id. `changesTo` the table then mends that. */
  table(): { table: ScoreTable; isSettled: boolean } {
    const table: ScoreTable = new Map();
    const rivals = new Set<ScoreEntry>();
    for (const { value } of this.rows.values()) {
      const held = value && table.get(value.id);
      if (held) rivals.add(held).add(value);
      else if (value) table.set(value.id, value);
    }
    for (const { id } of rivals) table.delete(id);
    const inOrder = [...rivals].sort(
      (a, b) =>
        Date.parse(a.date) - Date.parse(b.date) ||
        a.score - b.score ||
        (this.keys.get(a)! < this.keys.get(b)! ? -1 : 1),
    );
    for (const entry of inOrder) putEntry(table, entry, 'write');
    return { table, isSettled: rivals.size === 0 };
  }

  /** Deletes the rows that the table lacks, and adds or brings back those that it has. */
  changesTo(table: ScoreTable): Map<string, ScoreRow> {
    const changes = new Map<string, ScoreRow>();
    const wanted = new Set<string>();
    for (const value of table.values()) {
      const key = this.keys.get(value) ?? scoreKey(value);
      const row = this.rows.get(key);
      wanted.add(key);
      if (!row?.value) changes.set(key, { value, deletions: row?.deletions ?? 0 });
    }
    for (const [key, { value, deletions }] of this.rows)
      if (value && !wanted.has(key)) changes.set(key, { value: null, deletions: deletions + 1 });
    return changes;
  }
}
