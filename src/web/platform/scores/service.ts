// What the page can ask about the scores. It runs in a worker, so that reading, ranking or
// importing a large table never holds up a move.
import { ok, unwrap, type Result } from '../../../core/result.js';
import type { Change } from '../../../scores/changes.js';
import { checkEntry } from '../../../scores/check.js';
import { BYTE_ORDER_MARK, formatCsv } from '../../../scores/csv.js';
import type { ScoreEntry } from '../../../scores/entry.js';
import type { GuessedEncoding } from '../../../scores/import/encodings.js';
import type { FileOptions } from '../../../scores/import/file.js';
import {
  MAX_ENTRIES,
  MAX_SCORES_BYTES,
  tooManyBytes,
  tooManyEntries,
} from '../../../scores/limits.js';
import {
  findToDelete,
  placeIn,
  rank,
  variantsOf,
  type DeleteRequest,
  type Place,
  type Selection,
} from '../../../scores/ranking.js';
import { putEntries, type PutCounts, type ScoreTable } from '../../../scores/table.js';
import type { UnreadableLine } from '../../../scores/text-format.js';
import { standardVariant } from '../../../scores/variant.js';
import { freshChanges } from './new-changes.js';
import { Replica, type SaveStatus } from './replica.js';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;
/** How long a backup waits for a server that may be suspended. */
const CATCH_UP_MS = 1000;
const LINES_REPORTED = 20;

/** The first few unreadable lines of a file, and how many there are. */
export interface LineReport {
  readonly count: number;
  readonly first: readonly UnreadableLine[];
}

/** The summary that the page is sent whenever anything changes. */
export interface ScoresStatus extends SaveStatus {
  /** Changes whenever the table does. */
  readonly revision: number;
  readonly count: number;
  readonly tops: Partial<Record<string, Map<string, number>>>;
  readonly unreadable: LineReport;
}

export interface ScorePage {
  readonly game: string;
  readonly variant: string;
  /** Every variant of the game that has entries. */
  readonly variants: readonly string[];
  /** Whom the variant's games were against: the computer's levels, and '' for people. */
  readonly levels: readonly string[];
  /** The entries in the whole ranking. */
  readonly count: number;
  /** The variant's assisted entries, whether hidden or not. */
  readonly assistedCount: number;
  /** How many entries rank above the first of `entries`. */
  readonly offset: number;
  readonly entries: readonly ScoreEntry[];
}

export interface ImportReport {
  readonly counts: PutCounts;
  readonly unreadable: LineReport;
  readonly summaries: readonly number[];
  readonly reading: GuessedEncoding | undefined;
}

type Ranking = Omit<ScorePage, 'offset'>;

function report(lines: readonly UnreadableLine[]): LineReport {
  const first = lines.slice(0, LINES_REPORTED);
  return {
    count: lines.length,
    first: first.map((line) => ({ ...line, text: line.text.slice(0, 200) })),
  };
}

function topsOf(table: ScoreTable): ScoresStatus['tops'] {
  const tops: ScoresStatus['tops'] = {};
  for (const { game, variant, score } of table.values()) {
    const best = (tops[game] ??= new Map<string, number>());
    if (score > (best.get(variant) ?? -1)) best.set(variant, score);
  }
  return tops;
}

function rankingOf(table: ScoreTable, selection: Selection): Ranking {
  const { game, variant: wanted, hideAssisted, level } = selection;
  const variants = variantsOf(table.values(), game);
  const variant = wanted ?? variants[0] ?? standardVariant(game);
  const ranked = rank(table.values(), { game, variant });
  const levels = [...new Set(ranked.map((entry) => entry.level))];
  const all = level === undefined ? ranked : ranked.filter((entry) => entry.level === level);
  const unassisted = all.filter(({ assisted }) => !assisted);
  const entries = hideAssisted ? unassisted : all;
  const assistedCount = all.length - unassisted.length;
  return { game, variant, variants, levels, count: entries.length, assistedCount, entries };
}

export class ScoresService {
  private readonly replica: Replica;
  private readonly tabs = new BroadcastChannel('tiltsow-scores');
  private readonly rankings = new Map<string, Ranking>();
  private summarised: Pick<ScoresStatus, 'revision' | 'tops'> & { table?: ScoreTable } = {
    revision: 0,
    tops: topsOf(new Map()),
  };
  private retry: ReturnType<typeof setTimeout> | undefined;
  private retryDelay = FIRST_RETRY_MS;

  /** `url` is the scores' address, or null where there can be no server. */
  constructor(
    url: string | null,
    private readonly listener: (summary: ScoresStatus) => void,
  ) {
    this.replica = new Replica(url, () => this.tabs.postMessage('changed'));
    // The server is asked too, because a tab without storage can learn of the change no other way.
    this.tabs.onmessage = () => void this.load().then(() => this.sync());
  }

  /** Reads what is stored in this browser. */
  async load(): Promise<void> {
    await this.replica.load();
    this.publish();
  }

  /** Sends what is waiting and fetches the table; keeps trying while anything is left. */
  async sync(): Promise<void> {
    await this.replica.sync();
    this.publish();
    clearTimeout(this.retry);
    const { waiting, atRisk, server } = this.replica.keeping;
    if (atRisk || (waiting > 0 && server !== 'no-server')) {
      this.retry = setTimeout(() => void this.sync(), this.retryDelay);
      this.retryDelay = Math.min(2 * this.retryDelay, LONGEST_RETRY_MS);
    } else {
      this.retryDelay = FIRST_RETRY_MS;
    }
  }

  /** Makes changes. True once they are in this browser's storage or in `scores.txt`. */
  async change(changes: readonly Change[]): Promise<boolean> {
    await this.record(changes);
    if (this.replica.keeping.atRisk) await this.sync();
    return !this.replica.keeping.atRisk;
  }

  /** Up to `limit` ranked entries. Without a variant, the first that has any is chosen. */
  page(selection: Selection, offset: number, limit: number): ScorePage {
    const ranking = this.ranking(selection);
    const lastPage = Math.max(0, Math.ceil(ranking.count / limit) - 1);
    const start = Math.min(offset, lastPage * limit);
    return { ...ranking, offset: start, entries: ranking.entries.slice(start, start + limit) };
  }

  place(selection: Selection, id: string): Place | undefined {
    return placeIn(this.ranking(selection).entries, id);
  }

  async catchUp(): Promise<void> {
    await Promise.race([this.sync(), new Promise((resolve) => setTimeout(resolve, CATCH_UP_MS))]);
    await this.load();
  }

  /** Every entry, with the server's latest if it answers at once. */
  async entries(): Promise<ScoreEntry[]> {
    await this.catchUp();
    return [...this.replica.table.values()];
  }

  /** The entry that a deletion would take, or a `not-found` failure. */
  find(request: DeleteRequest): Result<ScoreEntry> {
    return findToDelete(this.replica.table.values(), request);
  }

  async remove(entry: ScoreEntry): Promise<void> {
    await this.record(freshChanges('remove', [entry]));
  }

  /** Restores entries. An older one never replaces a newer one. Throws if one is not valid. */
  async restore(entries: readonly ScoreEntry[]): Promise<Result<PutCounts>> {
    const checked = entries.map((entry) => unwrap(checkEntry(entry)));
    const table = new Map(this.replica.table);
    const { counts, changed } = putEntries(table, checked, 'copy');
    if (table.size > MAX_ENTRIES) return tooManyEntries();
    await this.record(freshChanges('put', changed));
    return ok(counts);
  }

  async importFile(file: Blob, options: FileOptions): Promise<Result<ImportReport>> {
    if (file.size > MAX_SCORES_BYTES) return tooManyBytes();
    const { parseImportFile, putImported } = await import('../../../scores/import/file.js');
    const imported = parseImportFile(new Uint8Array(await file.arrayBuffer()), options);
    if (!imported.ok) return imported;
    const table = new Map(this.replica.table);
    const { counts, changed, removed } = putImported(table, imported.value);
    if (table.size > MAX_ENTRIES) return tooManyEntries();
    await this.record([...freshChanges('remove', removed), ...freshChanges('put', changed)]);
    const { unreadable, summaries, reading } = imported.value;
    return ok({ counts, unreadable: report(unreadable), summaries, reading });
  }

  exportFile(game?: string): string {
    const entries = [...this.replica.table.values()].filter(
      (entry) => !game || entry.game === game,
    );
    return BYTE_ORDER_MARK + formatCsv(entries);
  }

  /** Makes changes to this browser's copy. The server hears of them when it can. */
  private async record(changes: readonly Change[]): Promise<void> {
    await this.replica.record(changes);
    this.publish();
    this.tabs.postMessage('changed');
    void this.sync();
  }

  private ranking(selection: Selection): Ranking {
    this.refresh();
    const key = JSON.stringify(selection);
    const ranking = this.rankings.get(key) ?? rankingOf(this.replica.table, selection);
    this.rankings.set(key, ranking);
    return ranking;
  }

  private refresh(): void {
    const { table } = this.replica;
    if (table === this.summarised.table) return;
    this.rankings.clear();
    this.summarised = { table, revision: this.summarised.revision + 1, tops: topsOf(table) };
  }

  private publish(): void {
    this.refresh();
    const { keeping, table, unreadable } = this.replica;
    const { revision, tops } = this.summarised;
    this.listener({
      ...keeping,
      revision,
      tops,
      count: table.size,
      unreadable: report(unreadable),
    });
  }
}
