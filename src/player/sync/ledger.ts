// What a device remembers of a server. Losing it costs one full download, and nothing else.
import { sumAfter } from './server.js';

export interface Entry {
  /** The row's version on the server. */
  readonly version: string;
  /** The version and the stamp of this device's text, if the server's row holds all of it. */
  readonly own?: string | undefined;
  readonly stamp?: string | undefined;
  /** The server's text, if only a newer tiltsow can merge it. */
  readonly held?: string | undefined;
}

/** Text by key, which several windows may share. Nothing here throws. */
export interface Shelf {
  /** Everything, unless nobody else has changed it since the last call of either kind. */
  load(): Promise<ReadonlyMap<string, string> | undefined>;
  /** Null removes a key. */
  save(changes: ReadonlyMap<string, string | null>): Promise<unknown>;
}

/** No row's key has a space. */
const HEAD = ' head 1';

export class Ledger {
  reader = '';
  cursor = '';
  /** As the server reckons its checksum. */
  sum = 0;
  readonly entries = new Map<string, Entry>();
  private readonly unsaved = new Map<string, string | null>();

  constructor(
    private readonly shelf: Shelf,
    private readonly newId: () => string,
  ) {}

  /** True if another window has synced meanwhile. */
  async load(): Promise<boolean> {
    const stored = await this.shelf.load();
    if (stored) {
      this.entries.clear();
      const [reader = '', cursor = '', sum = '0'] = stored.get(HEAD)?.split(' ') ?? [];
      [this.reader, this.cursor, this.sum] = [reader, cursor, Number(sum)];
      for (const [key, text] of stored) {
        const [version = '', own, stamp, ...held] = text.split(' ');
        if (key !== HEAD) this.entries.set(key, { version, own, stamp, held: held.join(' ') });
      }
    }
    this.reader ||= this.newId();
    return stored !== undefined;
  }

  set(key: string, entry: Entry): void {
    this.sum = sumAfter(this.sum, key, this.entries.get(key)?.version, entry.version);
    this.entries.set(key, entry);
    this.unsaved.set(key, [entry.version, entry.own, entry.stamp, entry.held].join(' '));
  }

  /** Forgets the server, so that all its rows are read again. */
  clear(): void {
    for (const key of this.entries.keys()) this.unsaved.set(key, null);
    this.entries.clear();
    [this.cursor, this.sum] = ['', 0];
  }

  async save(cursor: string): Promise<void> {
    if (cursor === this.cursor && this.unsaved.size === 0) return;
    this.cursor = cursor;
    const changes = new Map(this.unsaved).set(HEAD, `${this.reader} ${cursor} ${this.sum}`);
    this.unsaved.clear();
    await this.shelf.save(changes);
  }
}
