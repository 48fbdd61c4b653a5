// `scores.txt` as the rows of the scores. The file says which entries exist, and a list beside it
// remembers those that did, so that an entry that leaves the file becomes a tombstone.
import { join } from 'node:path';
import * as v from 'valibot';
import { documentText, parseDocument, plainDocument } from '../../core/document.js';
import { FailureError, unwrap } from '../../core/result.js';
import { wholeNumber } from '../../core/schema.js';
import { readRow } from '../../core/collection.js';
import { FILE_REPORT_KEY, scoreKey, SCORES, scoreText } from '../../player/scores.js';
import type { Rows, RowWrite } from '../../player/sync/rows.js';
import type { ScoreEntry } from '../../scores/entry.js';
import { putEntries, type ScoreTable } from '../../scores/table.js';
import { parseScores } from '../../scores/text-format.js';
import { readFileIfAny, writeFileSafely } from '../files.js';
import { signatureOf } from '../folder-texts.js';
import { dataFolder } from '../paths.js';
import { editScores, readScoresText, scoresPath } from './store.js';

const LINES_REPORTED = 20;

/** By a row's key, how often it has been deleted. */
const COUNTS = v.record(v.string(), wholeNumber(0));
const SEEN = plainDocument('list of scores seen', v.object({ present: COUNTS, deleted: COUNTS }));

type Counts = Record<string, number>;
type Seen = Map<string, { readonly isPresent: boolean; readonly deletions: number }>;

const seenPath = (): string => join(dataFolder(), 'scores-seen.json');

/** A damaged list counts as none. At worst, a browser then brings back a deleted entry. */
async function readSeen(): Promise<Seen> {
  const stored = parseDocument(SEEN, String(await readFileIfAny(seenPath())));
  const seen: Seen = new Map();
  if (!stored.ok && stored.error.code === 'damaged') return seen;
  const { present, deleted } = unwrap(stored);
  for (const counts of [present, deleted])
    for (const [key, deletions] of Object.entries(counts))
      seen.set(key, { isPresent: counts === present, deletions });
  return seen;
}

async function writeSeen(seen: Seen): Promise<void> {
  const [present, deleted]: [Counts, Counts] = [{}, {}];
  for (const [key, { isPresent, deletions }] of seen)
    (isPresent ? present : deleted)[key] = deletions;
  await writeFileSafely(seenPath(), documentText(SEEN, { present, deleted }));
}

export class ScoresFileRows implements Rows {
  private seen: Seen = new Map();
  private isSeenStored = true;
  private texts = new Map<string, string>();
  /** The entries as last read, by their rows' keys. */
  private entries = new Map<string, ScoreEntry>();
  private signatures: { file?: string; seen?: string } = {};

  /** Every row, whatever is asked for. It is the same object for as long as nothing changes. */
  async read(): Promise<ReadonlyMap<string, string>> {
    const [file, seen] = [signatureOf(scoresPath()), signatureOf(seenPath())];
    if (file === this.signatures.file && seen === this.signatures.seen) return this.texts;
    if (seen !== this.signatures.seen) [this.seen, this.texts] = [await readSeen(), new Map()];
    const { table, unreadable } = unwrap(parseScores(await readScoresText()));
    this.follow(table);
    const first = unreadable
      .slice(0, LINES_REPORTED)
      .map((line) => ({ ...line, text: line.text.slice(0, 200) }));
    this.texts.set(FILE_REPORT_KEY, JSON.stringify({ format: 1, count: unreadable.length, first }));
    // A folder that is read-only still shows its scores.
    if (!this.isSeenStored) await writeSeen(this.seen).catch(() => undefined);
    this.isSeenStored = true;
    this.signatures = { file, seen: signatureOf(seenPath()) };
    return this.texts;
  }

  /** What the table's rule makes of an entry, such as a newer form's replacing it, shows in the next `read`. */
  async write(rows: ReadonlyMap<string, RowWrite>): Promise<string[]> {
    const [added, removed]: [ScoreEntry[], ScoreEntry[]] = [[], []];
    const seen: Seen = new Map();
    for (const [key, { text }] of rows) {
      if (key === FILE_REPORT_KEY) continue;
      const row = readRow(SCORES.document, text);
      if (!row.ok) throw new FailureError({ code: 'bad-request', message: row.error.message });
      const { value, deletions } = row.value;
      if (value) added.push(value);
      else if (this.entries.has(key)) removed.push(this.entries.get(key)!);
      seen.set(key, { isPresent: value !== null, deletions });
    }
    if (added.length + removed.length > 0)
      await editScores((table) => {
        for (const entry of removed)
          if (JSON.stringify(table.get(entry.id)) === JSON.stringify(entry)) table.delete(entry.id);
        putEntries(table, added, 'write');
        return true;
      });
    for (const [key, row] of seen) this.seen.set(key, row);
    this.texts = new Map([...this.texts].filter(([key]) => !seen.has(key)));
    [this.signatures.file, this.isSeenStored] = [undefined, false];
    await this.read();
    return [];
  }

  private follow(table: ScoreTable): void {
    const before = this.texts;
    this.entries = new Map([...table.values()].map((entry) => [scoreKey(entry), entry]));
    this.texts = new Map();
    for (const key of new Set([...this.entries.keys(), ...this.seen.keys()])) {
      const [value = null, old] = [this.entries.get(key), this.seen.get(key)];
      const isSame = old?.isPresent === (value !== null);
      const deletions = (old?.deletions ?? 0) + Number(!isSame && value === null);
      if (!isSame) this.seen.set(key, { isPresent: value !== null, deletions });
      this.isSeenStored &&= isSame;
      this.texts.set(key, (isSame && before.get(key)) || scoreText({ value, deletions }));
    }
  }
}
