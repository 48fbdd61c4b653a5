// A device's side of a sync: it sends what changed here, and merges what changed elsewhere.
import type { Collection } from '../../core/collection.js';
import { oneAtATime } from '../../core/one-at-a-time.js';
import { FailureError, messageOf, type Failure, type Result } from '../../core/result.js';
import { MAX_ROW_SIZE, ROW_KEY, type SyncAnswer, type SyncRequest } from '../../core/sync.js';
import { Ledger, type Entry, type Shelf } from './ledger.js';
import { reconcile, stampOf } from './reconcile.js';
import type { RowWrite, SyncedRows } from './rows.js';
import { firstBatch, versionOf } from './server.js';

/** A sync gives up after so many steps in a row that bring it no nearer its end. */
const MOST_TRIES = 8;
const BUSY = { code: 'busy', message: 'busy' };

export interface SyncStatus {
  /**
   * `synced`: the server has everything, and this device had all of the server's when it last asked.
   * `syncing`: a sync is due or under way. `waiting`: the last one failed, and is tried again.
   * `refused`: some rows pass a limit. `newer`: some need a newer tiltsow. `removed`: the server
   * does not take this device.
   */
  readonly kind: 'synced' | 'syncing' | 'waiting' | 'refused' | 'newer' | 'removed';
  /** How many rows are known to have changes that the server lacks. */
  readonly unsent: number;
  /** The cause of `waiting` or `removed`, or the limit of `refused`. */
  readonly cause?: Failure | undefined;
}

export interface SyncPorts {
  readonly collections: readonly Collection<unknown>[];
  readonly rows: SyncedRows;
  readonly shelf: Shelf;
  send(request: SyncRequest): Promise<Result<SyncAnswer>>;
  /** Keeps a copy of a damaged row that is about to be replaced. It throws if it cannot. */
  setAside(key: string, text: string): void;
  /** 8 to 32 random lower-case letters and digits. */
  newId(): string;
  /** Runs a sync while no other window of the device runs one with this server. */
  alone?<T>(task: () => Promise<T>): Promise<T>;
}

type Incoming = Map<string, { readonly version: string; readonly text: string }>;

/** The codes with which a server turns a device away for good. */
const TURNED_AWAY = ['bad-token', 'device-removed', 'not-shared'];

export class SyncClient {
  private readonly ledger: Ledger;
  private readonly inTurn = oneAtATime();
  /** The keys that may have changed here. Null stands for all. */
  private touched: Set<string> | null = null;
  /** By key, the text that the server lacks. */
  private readonly unsent = new Map<string, string>();
  private readonly refused = new Map<string, string>();
  /** The versions that were sent and never answered. One may come back as the server's. */
  private readonly unanswered = new Map<string, Set<string>>();
  private held = new Set<string>();

  constructor(private readonly ports: SyncPorts) {
    this.ledger = new Ledger(ports.shelf, () => ports.newId());
  }

  /** The server's checksum, as of the last sync. */
  get sum(): number {
    return this.ledger.sum;
  }

  /** Notes that a row may have changed here; without a key, any row. False if it is not synced. */
  touch(key?: string): boolean {
    if (key === undefined) this.touched = null;
    else if (this.ports.rows.covers(key)) this.touched?.add(key);
    else return false;
    return true;
  }

  /** Brings both sides up to date, as far as they allow. */
  sync(): Promise<SyncStatus> {
    const run = async (): Promise<SyncStatus> => {
      try {
        return this.statusAfter(await this.exchange());
      } catch (error) {
        this.touched = null;
        const code = error instanceof FailureError ? error.code : 'storage-blocked';
        return this.statusAfter({ code, message: messageOf(error) });
      }
    };
    return this.inTurn(() => this.ports.alone?.(run) ?? run());
  }

  private statusAfter(cause: Failure | undefined): SyncStatus {
    const unsent = this.unsent.size + this.refused.size + this.held.size;
    if (cause)
      return { kind: TURNED_AWAY.includes(cause.code) ? 'removed' : 'waiting', unsent, cause };
    const [code] = this.refused.values();
    if (code) return { kind: 'refused', unsent, cause: { code, message: code } };
    if (this.held.size > 0) return { kind: 'newer', unsent };
    return { kind: this.touched?.size === 0 ? 'synced' : 'syncing', unsent };
  }

  private async exchange(): Promise<Failure | undefined> {
    const { ledger } = this;
    if (await ledger.load()) this.touched = null;
    await this.findUnsent();
    let isCaughtUp = ledger.cursor !== '';
    for (let idle = 0; idle < MOST_TRIES; idle++) {
      // A device that has yet to read the server would send much that is there already.
      const writes = isCaughtUp ? firstBatch(this.writes()) : [];
      const before = this.unsent.size;
      const answer = await this.request(writes);
      if (!answer.ok) return answer.error;
      isCaughtUp = answer.value === ledger.sum;
      if (!isCaughtUp) await this.startAgain();
      else if (this.unsent.size === 0) return undefined;
      else if (this.unsent.size < before) idle = 0;
    }
    throw new FailureError(BUSY);
  }

  private *writes(): Generator<SyncRequest['writes'][number]> {
    for (const [key, text] of this.unsent)
      yield { key, base: this.ledger.entries.get(key)?.version, text };
  }

  /** Sends, reads every page that follows, and stores what came. Gives the server's checksum. */
  private async request(writes: SyncRequest['writes']): Promise<Result<number>> {
    const { ledger } = this;
    const sent = new Map(writes.map(({ key, text }) => [key, text]));
    for (const [key, text] of sent)
      this.unanswered.set(
        key,
        (this.unanswered.get(key) ?? new Set<string>()).add(versionOf(text)),
      );
    const incoming: Incoming = new Map();
    let { cursor } = ledger;
    let answer: Result<SyncAnswer>;
    do {
      answer = await this.ports.send({ reader: ledger.reader, cursor, writes });
      if (!answer.ok) break;
      writes = [];
      if (answer.value.isRestart) {
        incoming.clear();
        await this.startAgain();
      }
      for (const { key, version, text } of answer.value.rows)
        if (text !== undefined) incoming.set(key, { version, text });
        else if (sent.has(key)) this.agree(key, version, sent.get(key));
      for (const { key, code } of answer.value.refused)
        if (this.unsent.delete(key)) this.refused.set(key, code);
      ({ cursor } = answer.value);
    } while (answer.value.hasMore);
    await this.take(incoming);
    await ledger.save(cursor);
    return answer.ok ? { ok: true, value: answer.value.sum } : answer;
  }

  /** Notes the server's version of a row, and its text if that is this device's too. */
  private agree(key: string, version: string, text: string | undefined): void {
    this.ledger.set(key, { version, own: text && version, stamp: text && stampOf(text) });
    for (const each of [this.unsent, this.refused, this.unanswered, this.held]) each.delete(key);
  }

  private async startAgain(): Promise<void> {
    this.ledger.clear();
    this.unanswered.clear();
    this.touched = null;
    await this.findUnsent();
  }

  private async findUnsent(): Promise<void> {
    const { ledger, touched } = this;
    const { rows } = this.ports;
    this.touched = new Set();
    if (touched?.size === 0) return;
    const texts = await rows.read(touched ? [...touched] : undefined);
    if (touched) {
      for (const [key, text] of texts) this.consider(key, text);
      return;
    }
    const hasGoneBack = ([key, { own, stamp = '' }]: [string, Entry]): boolean => {
      const text = texts.get(key);
      if (!own || !rows.covers(key)) return false;
      return text === undefined || (versionOf(text) !== own && (stampOf(text) ?? '') < stamp);
    };
    // Storage that was partly wiped, or lost its last writes, gets those rows back.
    if ([...ledger.entries].some(hasGoneBack)) ledger.clear();
    for (const each of [this.unsent, this.refused]) each.clear();
    const held: Incoming = new Map();
    for (const [key, { version, held: text }] of ledger.entries)
      if (text) held.set(key, { version, text });
    this.held = new Set(held.keys());
    for (const [key, text] of texts) this.consider(key, text);
    await this.take(held);
  }

  private consider(key: string, text: string): void {
    this.unsent.delete(key);
    this.refused.delete(key);
    if (this.held.has(key) || this.ledger.entries.get(key)?.own === versionOf(text)) return;
    if (!stampOf(text)) return;
    if (text.length > MAX_ROW_SIZE || !ROW_KEY.test(key)) this.refused.set(key, 'row-too-large');
    else this.unsent.set(key, text);
  }

  /** Merges a server's rows into this device's. */
  private async take(incoming: Incoming): Promise<void> {
    const { rows } = this.ports;
    let keys = [...incoming.keys()].filter((key) => {
      const { version } = incoming.get(key)!;
      const { version: known, held } = this.ledger.entries.get(key) ?? {};
      if (!rows.covers(key)) this.ledger.set(key, { version });
      return rows.covers(key) && (known !== version || held);
    });
    for (let tries = 0; keys.length > 0; tries++) {
      if (tries === MOST_TRIES) throw new FailureError(BUSY);
      const here = await rows.read(keys);
      const added = new Map<string, RowWrite>();
      const changed = new Map<string, RowWrite>();
      const texts = keys.map((key) => {
        const over = here.get(key);
        const text = this.merge(key, over, incoming.get(key)!, added);
        if (text !== undefined && text !== over) changed.set(key, { text, over });
        return [key, text] as const;
      });
      // A game that gives way is put aside before it is replaced.
      const present = await rows.write(added);
      for (const [key, { text }] of added) if (!present.includes(key)) this.consider(key, text);
      const stale = new Set(await rows.write(changed));
      for (const [key, text] of texts)
        if (!stale.has(key)) this.note(key, text, incoming.get(key)!, here.has(key));
      keys = [...stale];
    }
  }

  /** The row's text from now on; undefined if nothing is to be stored. */
  private merge(
    key: string,
    ours: string | undefined,
    { version, text: theirs }: { version: string; text: string },
    added: Map<string, RowWrite>,
  ): string | undefined {
    if (ours === undefined) return stampOf(theirs) && theirs;
    if (ours === theirs || this.unanswered.get(key)?.has(version)) return ours;
    const isAhead = this.ledger.entries.get(key)?.own === versionOf(ours);
    const outcome = reconcile(this.ports.collections, { key, ours, theirs, isAhead });
    if (outcome.isOursDamaged) this.ports.setAside(key, ours);
    if (outcome.replaced)
      added.set(outcome.replaced[0], { text: outcome.replaced[1], over: undefined });
    return outcome.text;
  }

  private note(
    key: string,
    ours: string | undefined,
    { version, text: theirs }: { version: string; text: string },
    wasHere: boolean,
  ): void {
    this.agree(key, version, ours === theirs ? ours : undefined);
    if (ours === undefined && wasHere) {
      this.ledger.set(key, { version, held: theirs });
      this.held.add(key);
    } else if (ours !== undefined && ours !== theirs) this.consider(key, ours);
  }
}
