// A sync server and devices in memory, with a network that a test controls.
import { ok, type Result } from '../src/core/result.js';
import type { SyncAnswer, SyncRequest } from '../src/core/sync.js';
import { COLLECTIONS } from '../src/player/collections.js';
import { deviceOf } from '../src/player/profiles/list.js';
import { FIRST_PROFILE } from '../src/player/profiles/scope.js';
import { SyncClient, type SyncStatus } from '../src/player/sync/client.js';
import { profileRows, setAsideAt, type Home } from '../src/player/sync/rows.js';
import {
  answerSync,
  EMPTY_HEAD,
  type NumberedRow,
  type SyncLimits,
} from '../src/player/sync/server.js';
import { MemoryBackend } from './memory-backend.js';

export function memoryHome(backend = new MemoryBackend()): Home & { backend: MemoryBackend } {
  return { collections: COLLECTIONS, backend, tablesOf: () => new Map(), async eraseTables() {} };
}

export class MemoryServer {
  /** It is replaced and never changed, so keeping it is taking a backup. */
  state = {
    head: EMPTY_HEAD,
    rows: new Map<string, NumberedRow>() as ReadonlyMap<string, NumberedRow>,
  };
  limits: SyncLimits | undefined;
  readonly requests: SyncRequest[] = [];

  async answer(request: SyncRequest): Promise<Result<SyncAnswer>> {
    this.requests.push(request);
    const { head, rows } = this.state;
    const all = [...rows.values()].sort((a, b) => a.number - b.number);
    const answer = await answerSync(
      {
        head: async () => head,
        after: async (number, most) => all.filter((row) => row.number > number).slice(0, most),
        find: async () =>
          new Map(all.map(({ key, version, text }) => [key, { version, length: text.length }])),
        write: async (written, next) => {
          const both = [...all, ...written].map((row) => [row.key, row] as const);
          this.state = { head: next, rows: new Map(both) };
        },
      },
      request,
      this.limits,
    );
    return ok(answer);
  }
}

/** Tells its client of each write, as a platform does. */
class WatchedBackend extends MemoryBackend {
  onWrite = (_key: string): unknown => undefined;

  override write(key: string, text: string, expected: string | null): Result<unknown> {
    this.onWrite(key);
    return super.write(key, text, expected);
  }
}

export class SyncedDevice {
  readonly backend = new WatchedBackend();
  readonly device = deviceOf(this.backend, FIRST_PROFILE);
  readonly rows = profileRows(memoryHome(this.backend), FIRST_PROFILE);
  readonly shelf = new Map<string, string>();
  client!: SyncClient;
  private launches = 0;

  constructor(
    private readonly name: string,
    public send: (request: SyncRequest) => Promise<Result<SyncAnswer>>,
  ) {
    this.backend.onWrite = (key) => this.client.touch(key);
    this.launch();
  }

  /** Starts its program again, which then knows only what is stored. */
  launch(collections = COLLECTIONS): void {
    let isLoaded = false;
    const reader = `${this.name}${this.launches++}`.padEnd(8, 'x');
    this.client = new SyncClient({
      collections,
      rows: this.rows,
      shelf: {
        load: async () => (isLoaded ? undefined : ((isLoaded = true), this.shelf)),
        save: async (changes) => {
          for (const [key, text] of changes)
            if (text === null) this.shelf.delete(key);
            else this.shelf.set(key, text);
        },
      },
      send: (request) => this.send(request),
      setAside: (key, text) => setAsideAt(memoryHome(this.backend), key, text),
      newId: () => reader,
    });
  }

  /** Syncs until nothing is due. */
  async sync(): Promise<SyncStatus> {
    const status = await this.client.sync();
    return status.kind === 'syncing' ? this.sync() : status;
  }
}
