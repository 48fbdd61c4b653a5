// One tab's copy of the scores' rows, and the table that they make.
import { oneAtATime } from '../../../core/one-at-a-time.js';
import { FILE_REPORT_KEY, ScoreRows, scoreText } from '../../../player/scores.js';
import type { RowWrite, SyncedRows } from '../../../player/sync/rows.js';
import type { ScoreTable } from '../../../scores/table.js';
import type { UnreadableLine } from '../../../scores/text-format.js';
import { TextMap } from '../storage/text-map.js';
import { formerScores, type FormerScores } from './former.js';
import { isUpToDate, SCORES_MAP, storeRows } from './stored.js';

/** The first few unreadable lines of a file, and how many there are. */
export interface LineReport {
  readonly count: number;
  readonly first: readonly UnreadableLine[];
}

interface Listener {
  /** A row has changed, other than by a sync. */
  onRow(key: string): void;
  /** A sync has changed the table. It can be shown while its rows are being stored. */
  onSynced(): void;
  /** Other tabs have something to read. */
  onStored(): void;
}

export class KeptScores implements SyncedRows {
  /** Every entry. It is the same object for as long as nothing changes. */
  table: ScoreTable = new Map();
  /** False after storage has failed to give its rows. */
  isWhole = true;
  private readonly rows = new ScoreRows();
  private readonly stored = new TextMap(SCORES_MAP, (key, isForeign) => {
    if (isForeign) this.changed(key);
  });
  /** What storage has yet to take. */
  private readonly unsaved = new Map<string, string>();
  private readonly stale = new Set<string>();
  private former: FormerScores | undefined;
  private shown: FormerScores['seen'] = new Map();
  private readonly inTurn = oneAtATime();

  constructor(private readonly listener: Listener) {}

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  get unreadable(): LineReport {
    return JSON.parse(this.text(FILE_REPORT_KEY) ?? '{"count":0,"first":[]}') as LineReport;
  }

  /** Adopts what the page and other tabs have stored, and tries again to store what is not. */
  load(): Promise<void> {
    return this.inTurn(async () => {
      const former = this.former ? undefined : await formerScores();
      this.isWhole = (await this.stored.load()) && !!(this.former ??= former);
      if (former) {
        this.shown = former.seen;
        for (const key of former.seen.keys()) this.stale.add(key);
        this.take(former.unsent);
      }
      await this.settle();
      if (former?.unsent.size && !this.hasUnsaved) await former.dropUnsent();
    });
  }

  /** For when the server has answered, and every entry that it still has is a row. */
  async dropFormerTable(): Promise<void> {
    if (this.shown.size === 0) return;
    for (const key of this.shown.keys()) this.stale.add(key);
    this.shown = new Map();
    await this.add(new Map());
    if (!this.hasUnsaved) await this.former!.dropSeen();
  }

  /** Stores rows if storage will take them, and keeps them in memory if not. */
  add(rows: ReadonlyMap<string, string>): Promise<void> {
    return this.inTurn(() => {
      this.take(rows);
      return this.settle();
    });
  }

  /** Changes the rows so that they make the table that `edit` leaves, unless it says false. */
  edit(edit: (table: ScoreTable) => boolean): Promise<void> {
    return this.inTurn(async () => {
      const table = new Map(this.table);
      if (edit(table)) this.takeTable(table);
      await this.settle();
    });
  }

  covers(): boolean {
    return true;
  }

  async read(keys?: readonly string[]): Promise<ReadonlyMap<string, string>> {
    await this.load();
    if (!keys) return new Map([...this.stored.texts, ...this.unsaved]);
    return new Map(keys.flatMap((key) => (this.text(key) ? [[key, this.text(key)!]] : [])));
  }

  write(rows: ReadonlyMap<string, RowWrite>): Promise<string[]> {
    return this.inTurn(async () => {
      const fresh = new Map<string, string>();
      for (const [key, { text, over }] of rows) if (this.text(key) === over) fresh.set(key, text);
      this.take(fresh, false);
      this.refresh();
      if (fresh.size > 0) this.listener.onSynced();
      await this.settle();
      return [...rows.keys()].filter((key) => !fresh.has(key));
    });
  }

  private text(key: string): string | undefined {
    return this.unsaved.get(key) ?? this.stored.texts.get(key);
  }

  private changed(key: string): void {
    this.stale.add(key);
    this.listener.onRow(key);
  }

  private take(rows: ReadonlyMap<string, string>, isOwn = true): void {
    for (const [key, text] of rows) {
      if (text === this.text(key) || !isUpToDate(text, this.text(key))) continue;
      this.unsaved.set(key, text);
      if (isOwn) this.changed(key);
      else this.stale.add(key);
    }
  }

  private takeTable(table: ScoreTable): void {
    const changes = [...this.rows.changesTo(table)];
    this.take(new Map(changes.map(([key, row]) => [key, scoreText(row)])));
  }

  /** Brings the table up to date with the rows, and stores those that are not. */
  private async settle(): Promise<void> {
    this.refresh();
    if (!this.hasUnsaved || !(await storeRows(this.stored, this.unsaved))) return;
    for (const [key, text] of this.unsaved)
      if (this.stored.texts.get(key) !== text) this.changed(key);
    this.unsaved.clear();
    this.listener.onStored();
    await this.settle();
  }

  private refresh(): void {
    if (this.stale.size === 0) return;
    for (const key of this.stale) {
      const [text, value] = [this.text(key), this.shown.get(key)];
      if (text === undefined && value) this.rows.set(key, { value, deletions: 0 });
      else this.rows.read(key, text);
    }
    this.stale.clear();
    const { table, isSettled } = this.rows.table();
    this.table = table;
    if (!isSettled) this.takeTable(table);
    this.refresh();
  }
}
