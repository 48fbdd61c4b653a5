// One tab's view of the scores: the last table seen with the outbox applied, kept in step with the
// other tabs through storage and with `scores.txt` through the server.
import { oneAtATime } from '../../../core/one-at-a-time.js';
import { applyChanges, type Change } from '../../../scores/changes.js';
import type { ScoreTable } from '../../../scores/table.js';
import { parseScores, type ScoresFile, type UnreadableLine } from '../../../scores/text-format.js';
import {
  dropChanges,
  queueChanges,
  readOutbox,
  readSeenTable,
  readSeenTag,
  writeSeenTable,
  type SeenTable,
} from './database.js';
import { fetchTable, firstBatch, sendChanges, type ServerReply } from './server-link.js';

export interface SaveStatus {
  readonly server: ServerReply['kind'] | 'unknown';
  /** Why the server refuses, or its file cannot be read. */
  readonly problem: string | undefined;
  /** How many entries have changes that are not in `scores.txt` yet. */
  readonly waiting: number;
  /** True when some of those changes are only in this tab's memory. */
  readonly atRisk: boolean;
}

/** Keeps two tabs from storing their tables in the wrong order, where the browser has locks. */
async function aloneAmongTabs(task: () => Promise<void>): Promise<void> {
  let hasRun = false;
  try {
    await navigator.locks.request('tiltsow-scores', () => {
      hasRun = true;
      return task();
    });
  } catch (error) {
    if (hasRun) throw error;
    await task();
  }
}

export class Replica {
  private seen: ScoresFile = { table: new Map(), unreadable: [] };
  private seenTag: string | undefined;
  private storedTag: string | undefined;
  private outbox = new Map<number, Change>();
  /** Changes that storage would not take. They come after the outbox. */
  private unstored: readonly Change[] = [];
  private merged: ScoreTable | undefined;
  private reply: ServerReply | undefined;
  private fileProblem: string | undefined;
  private readonly withStorage = oneAtATime();
  private readonly withServer = oneAtATime();
  /** The sync that waits for the one under way. Whoever else asks meanwhile shares it. */
  private nextSync: Promise<void> | undefined;

  /** `url` is null where there can be no server. `onStored` is for telling the other tabs. */
  constructor(
    private readonly url: string | null,
    private readonly onStored: () => void,
  ) {
    if (url === null) this.reply = { kind: 'no-server' };
  }

  /** Every entry. It is the same object for as long as nothing changes. */
  get table(): ScoreTable {
    if (!this.merged) {
      this.merged = new Map(this.seen.table);
      applyChanges(this.merged, this.pending());
    }
    return this.merged;
  }

  get unreadable(): readonly UnreadableLine[] {
    return this.seen.unreadable;
  }

  get keeping(): SaveStatus {
    return {
      server: this.reply?.kind ?? 'unknown',
      problem: this.reply?.kind === 'refused' ? this.reply.message : this.fileProblem,
      waiting: this.pending().reduce((sum, { entries }) => sum + entries.length, 0),
      atRisk: this.unstored.length > 0,
    };
  }

  /** Adopts what the page and other tabs have stored, and tries again to store what is not. */
  load(): Promise<void> {
    return this.withStorage(async () => {
      const { unstored } = this;
      const isStored = unstored.length > 0 && (await queueChanges(unstored));
      // The outbox is read first: a change leaves it only after a table that holds it is stored.
      const outbox = (await readOutbox(this.outbox)) ?? this.outbox;
      const tag = await readSeenTag();
      const table = tag === this.storedTag ? undefined : await readSeenTable();
      if (table) {
        this.storedTag = table.etag;
        this.adopt(table);
      }
      if (
        outbox.size !== this.outbox.size ||
        [...outbox.keys()].some((key) => !this.outbox.has(key))
      ) {
        this.outbox = outbox;
        this.merged = undefined;
      }
      if (!isStored) return;
      this.unstored = this.unstored.filter((change) => !unstored.includes(change));
      this.onStored();
    });
  }

  /** Makes changes: stored if storage will take them, and in memory if not. */
  record(changes: readonly Change[]): Promise<void> {
    const held = new Set(this.pending().map(({ id }) => id));
    this.unstored = [...this.unstored, ...changes.filter(({ id }) => !held.has(id))];
    this.merged = undefined;
    return this.load();
  }

  /** Sends what is waiting and fetches the table, as far as the server allows. */
  sync(): Promise<void> {
    this.nextSync ??= this.withServer(async () => {
      this.nextSync = undefined;
      const { url } = this;
      if (url === null || this.reply?.kind === 'no-server') return this.load();
      await aloneAmongTabs(async () => {
        await this.load();
        // Asking first means that nothing is ever sent to a server that is not tiltsow.
        await this.accept(await fetchTable(url, this.seenTag), []);
        while (this.reply?.kind === 'connected' && this.pending().length > 0) {
          const batch = firstBatch(this.pending());
          await this.accept(await sendChanges(url, batch), batch);
        }
      });
    });
    return this.nextSync;
  }

  private pending(): Change[] {
    return [...this.outbox.values(), ...this.unstored];
  }

  private adopt({ text, etag }: SeenTable): void {
    if (etag === this.seenTag) return;
    const file = parseScores(text);
    this.fileProblem = file.ok ? undefined : file.error.message;
    if (file.ok) this.seen = file.value;
    this.seenTag = etag;
    this.merged = undefined;
  }

  private accept(reply: ServerReply, sent: readonly Change[]): Promise<void> {
    return this.withStorage(async () => {
      // If tiltsow has answered here before, another program on the port is taken to be temporary.
      const isStandIn = reply.kind === 'no-server' && this.seenTag !== undefined;
      this.reply = isStandIn ? { kind: 'away' } : reply;
      if (reply.kind !== 'connected' || !reply.table) return;
      const sentIds = new Set(sent.map(({ id }) => id));
      const keys = [...this.outbox].filter(([, { id }]) => sentIds.has(id)).map(([key]) => key);
      for (const key of keys) this.outbox.delete(key);
      this.unstored = this.unstored.filter(({ id }) => !sentIds.has(id));
      this.merged = undefined;
      this.adopt(reply.table);
      if (await writeSeenTable(reply.table)) this.storedTag = reply.table.etag;
      await dropChanges(keys);
      this.onStored();
    });
  }
}
