// The host's database, of either kind. Its every fault becomes one refusal, `database-away`.
import { join } from 'node:path';
import { FailureError } from '../../../core/result.js';
import { dataFolder } from '../../../node/paths.js';
import { causeOf } from '../log.js';
import { migrate } from './migrations.js';
import type { Backend, Work } from './tables.js';

/** Long lists are split, since a statement takes only so many values. */
const VALUES_A_STATEMENT = 500;

export function inChunks<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / VALUES_A_STATEMENT) }, (_, index) =>
    items.slice(index * VALUES_A_STATEMENT, (index + 1) * VALUES_A_STATEMENT),
  );
}

export function databaseAt(given: string | undefined): string {
  return given || join(dataFolder(), 'host.db');
}

function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** A file or a URL as it may be shown: with no password. */
export function shownLocation(location: string): string {
  return location.replace(/(?<=:\/\/).*@/, '').replace(/(?<=:\/\/.*)\?.*/, '');
}

async function openBackend(location: string, onFault: (error: unknown) => void): Promise<Backend> {
  if (isPostgres(location)) return (await import('./postgres.js')).openPostgres(location, onFault);
  if (location.includes('://')) throw new Error('a database is a file or a postgres:// address');
  return (await import('./sqlite.js')).openSqlite(location);
}

export class Database {
  readonly #backend: Backend;
  readonly #fail: (error: unknown) => never;

  private constructor(backend: Backend, onFault: (error: unknown) => void) {
    this.#backend = backend;
    this.#fail = (error) => {
      if (error instanceof FailureError) throw error;
      onFault(error);
      const message = 'The host cannot reach its database. Games go on when it is back.';
      throw new FailureError({ code: 'database-away', message });
    };
  }

  /** Opens a file or a `postgres://` address, and brings it up to date. */
  static async open(location: string, onFault: (error: unknown) => void): Promise<Database> {
    let backend: Backend | undefined;
    try {
      backend = await openBackend(location, onFault);
      await backend.migrating(migrate);
      return new Database(backend, onFault);
    } catch (error) {
      await backend?.close().catch(onFault);
      const message = `The database ${shownLocation(location)} cannot be opened: ${causeOf(error)}.`;
      throw new FailureError({ code: 'bad-database', message });
    }
  }

  read<T>(work: Work<T>): Promise<T> {
    return work(this.#backend.sql).catch(this.#fail);
  }

  /** One statement, settled once it is on disk. */
  write<T>(work: Work<T>): Promise<T> {
    return this.#backend.write(work).catch(this.#fail);
  }

  /** Several statements, all undone if `work` throws. */
  atomically<T>(work: Work<T>): Promise<T> {
    return this.#backend.atomically(work).catch(this.#fail);
  }

  backUp(file: string): Promise<void> {
    return this.#backend.backUp(file);
  }

  close(): Promise<void> {
    return this.#backend.close();
  }
}
