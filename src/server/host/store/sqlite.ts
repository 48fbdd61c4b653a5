// SQLite in one file. Writes that arrive together share a commit, and so one wait for the disk.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { FailureError } from '../../../core/result.js';
import type { Backend, Sql, Tables, Work } from './tables.js';

const STATEMENTS_KEPT = 500;

interface Waiting {
  /** Does the work, and returns what to do once it is committed. */
  run(sql: Sql): Promise<() => void>;
  reject(error: unknown): void;
}

function withKeptStatements(file: Libsql.Database): SqliteDatabase {
  const kept = new Map<string, SqliteStatement>();
  return {
    close: () => void file.close(),
    prepare(text) {
      if (kept.size >= STATEMENTS_KEPT) kept.clear();
      if (!kept.has(text)) kept.set(text, file.prepare(text) as SqliteStatement);
      return kept.get(text)!;
    },
  };
}

export function openSqlite(path: string): Backend {
  mkdirSync(dirname(path), { recursive: true });
  const file = new Libsql(path);
  file.exec('pragma busy_timeout = 1000; pragma journal_mode = wal; pragma synchronous = full');
  const sql = new Kysely<Tables>({
    dialect: new SqliteDialect({ database: withKeptStatements(file) }),
  });
  let waiting: Waiting[] = [];

  function transaction<T>(work: Work<T>): Promise<T> {
    return sql.connection().execute(async (held) => {
      file.exec('begin immediate');
      try {
        const value = await work(held);
        file.exec('commit');
        return value;
      } finally {
        if (file.inTransaction) file.exec('rollback');
      }
    });
  }

  function commitWaiting(): void {
    const batch = waiting;
    waiting = [];
    transaction(async (held) => {
      const answers = [];
      for (const write of batch) answers.push(await write.run(held));
      return answers;
    }).then(
      (answers) => answers.forEach((answer) => answer()),
      (error: unknown) => batch.forEach((write) => write.reject(error)),
    );
  }

  function write<T>(work: Work<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const run = (held: Sql): Promise<() => void> =>
        work(held).then(
          (value) => () => resolve(value),
          (error: unknown) => {
            // A refusal concerns one write, but after a fault none can be trusted.
            if (!(error instanceof FailureError)) throw error;
            return () => reject(error);
          },
        );
      if (waiting.push({ run, reject }) === 1) setImmediate(commitWaiting);
    });
  }

  return {
    sql,
    write,
    atomically: (work) =>
      write(async (held) => {
        file.exec('savepoint one');
        try {
          const value = await work(held);
          file.exec('release one');
          return value;
        } catch (error) {
          if (error instanceof FailureError) file.exec('rollback to one; release one');
          throw error;
        }
      }),
    migrating: transaction,
    backUp: (copy) => Promise.resolve(void file.prepare('vacuum into ?').run([copy])),
    async close() {
      try {
        file.exec('pragma wal_checkpoint(truncate)');
      } finally {
        await sql.destroy();
      }
    },
  };
}
