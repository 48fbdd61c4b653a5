// Runs a sync client by itself: after a change here, when the server has news, and after a failure.
import type { Result } from '../../core/result.js';
import type { SyncWait } from '../../core/sync.js';
import type { SyncClient, SyncStatus } from './client.js';

/** Changes within this time go in one request. */
const GATHER_MS = 300;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 10_000;
/** Room may have been made on a server that was full. */
const LIMIT_RETRY_MS = 300_000;

export interface RunnerPorts {
  /** Answers once the server's checksum is not `sum`, or after a while. */
  wait(sum: number, signal: AbortSignal): Promise<Result<SyncWait>>;
  /** Calls back after a time, unless the returned function is called first. */
  after(milliseconds: number, action: () => void): () => void;
  onStatus(status: SyncStatus): void;
}

export class SyncRunner {
  status: SyncStatus = { kind: 'syncing', unsent: 0 };
  private due: { readonly delay: number; cancel(): void } | undefined;
  private running: Promise<unknown> = Promise.resolve();
  private listening: AbortController | undefined;
  private cancelWaitForRoom: (() => void) | undefined;
  private isWatching = false;
  private isStopped = false;
  private retryMs = FIRST_RETRY_MS;

  constructor(
    private readonly client: SyncClient,
    private readonly ports: RunnerPorts,
  ) {}

  /** A row may have changed here; without a key, any row. */
  touch(key?: string): void {
    if (!this.client.touch(key) || this.status.kind === 'removed') return;
    if (this.status.kind === 'waiting') return this.plan(this.retryMs);
    if (this.status.kind === 'synced') this.report({ kind: 'syncing', unsent: 1 });
    this.plan(GATHER_MS);
  }

  async syncNow(): Promise<SyncStatus> {
    this.due?.cancel();
    this.due = undefined;
    const sync = this.client.sync();
    this.running = sync;
    const status = await sync;
    this.report(status);
    if (status.kind === 'waiting') this.retry();
    else if (status.kind === 'syncing') this.plan(GATHER_MS);
    else if (status.kind === 'refused') this.waitForRoom();
    if (status.kind !== 'waiting' && status.kind !== 'removed') void this.listen();
    return status;
  }

  /** Whether to keep a request open for the server's news, as while someone is looking. */
  watch(isWatching: boolean): void {
    this.isWatching = isWatching;
    if (!isWatching) this.listening?.abort();
    else if (this.status.kind !== 'removed') void this.syncNow();
  }

  stop(): void {
    this.isStopped = true;
    this.watch(false);
    this.due?.cancel();
    this.cancelWaitForRoom?.();
  }

  private waitForRoom(): void {
    if (this.isStopped) return;
    this.cancelWaitForRoom ??= this.ports.after(LIMIT_RETRY_MS, () => {
      this.cancelWaitForRoom = undefined;
      this.touch();
    });
  }

  private report(status: SyncStatus): void {
    this.status = status;
    if (!this.isStopped) this.ports.onStatus(status);
  }

  private plan(delay: number): void {
    if (this.isStopped || (this.due && this.due.delay <= delay)) return;
    this.due?.cancel();
    this.due = { delay, cancel: this.ports.after(delay, () => void this.syncNow()) };
  }

  private retry(): void {
    this.plan(this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
  }

  private async listen(): Promise<void> {
    if (!this.isWatching) this.retryMs = FIRST_RETRY_MS;
    if (!this.isWatching || this.listening?.signal.aborted === false) return;
    const listening = (this.listening = new AbortController());
    for (;;) {
      const answer = await this.ports.wait(this.client.sum, listening.signal);
      // The news may be this device's own write, whose answer is still on its way.
      await this.running;
      if (listening.signal.aborted) return;
      if (answer.ok) this.retryMs = FIRST_RETRY_MS;
      if (answer.ok && answer.value.sum === this.client.sum) continue;
      listening.abort();
      return answer.ok ? void this.syncNow() : this.retry();
    }
  }
}
