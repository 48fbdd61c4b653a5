// Answers syncs from rows that other programs change too. It numbers each change as it notices it.
import { setTimeout as sleep } from 'node:timers/promises';
import { oneAtATime } from '../../core/one-at-a-time.js';
import { FailureError } from '../../core/result.js';
import {
  MAX_ROW_SIZE,
  ROW_KEY,
  SYNC_WAIT_MS,
  type SyncAnswer,
  type SyncRequest,
  type SyncWait,
} from '../../core/sync.js';
import type { Rows, SyncedRows } from '../../player/sync/rows.js';
import {
  answerSync,
  EMPTY_HEAD,
  sumAfter,
  versionOf,
  type Head,
  type NumberedRow,
  type SyncStore,
} from '../../player/sync/server.js';

/** How often the rows are looked at while a request waits for a change. */
const LOOK_MS = 250;

export class RowsServer {
  /** In the order of their numbers. */
  private readonly numbered = new Map<string, NumberedRow>();
  /** Numbers begin at the time, so that every row is news to a cursor from an earlier run. */
  private head: Head = { ...EMPTY_HEAD, last: Date.now() * 1000, readers: null };
  private lastRead: ReadonlyMap<string, string> | undefined;
  private readonly inTurn = oneAtATime();

  constructor(private readonly rows: Rows & Partial<SyncedRows>) {}

  answer(request: SyncRequest): Promise<SyncAnswer> {
    return this.inTurn(async () => {
      await this.look();
      // As for a profile that has been erased here. The answer tells the browser of that.
      const writes = request.writes.filter(({ key }) => this.rows.covers?.(key) ?? true);
      return answerSync(this.store, { ...request, writes });
    });
  }

  async wait({ sum }: SyncWait, signal: AbortSignal): Promise<SyncWait> {
    const deadline = Date.now() + SYNC_WAIT_MS;
    for (;;) {
      await this.inTurn(() => this.look());
      if (this.head.sum !== sum || signal.aborted || Date.now() > deadline)
        return { sum: this.head.sum };
      await sleep(LOOK_MS, undefined, { ref: false });
    }
  }

  private readonly store: SyncStore = {
    head: async () => this.head,
    after: async (number, most) => {
      const later: NumberedRow[] = [];
      for (const row of this.numbered.values())
        if (row.number > number && later.push(row) === most) break;
      return later;
    },
    find: async (keys) => {
      const found = keys.flatMap((key) => this.numbered.get(key) ?? []);
      return new Map(
        found.map(({ key, version, text }) => [key, { version, length: text.length }]),
      );
    },
    write: async (rows, head) => {
      this.lastRead = undefined;
      const stale = await this.rows.write(
        new Map(rows.map(({ key, text }) => [key, { text, over: this.numbered.get(key)?.text }])),
      );
      if (stale.length > 0)
        throw new FailureError({
          code: 'busy',
          message: 'Another program wrote first. Ask again.',
        });
      for (const row of rows) this.put(row);
      this.head = head;
    },
  };

  private put(row: NumberedRow): void {
    this.numbered.delete(row.key);
    this.numbered.set(row.key, row);
  }

  private async look(): Promise<void> {
    const texts = await this.rows.read();
    if (texts === this.lastRead) return;
    this.lastRead = texts;
    let { last, sum } = this.head;
    for (const [key, { version }] of this.numbered)
      if (!texts.has(key) && this.numbered.delete(key)) sum = sumAfter(sum, key, version);
    for (const [key, text] of texts) {
      const old = this.numbered.get(key);
      if (old?.text === text || !ROW_KEY.test(key) || text.length > MAX_ROW_SIZE) continue;
      const version = versionOf(text);
      sum = sumAfter(sum, key, old?.version, version);
      this.put({ key, number: ++last, version, text });
    }
    this.head = { ...this.head, last, sum };
  }
}
