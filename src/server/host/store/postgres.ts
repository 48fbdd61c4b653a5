// PostgreSQL, which any number of processes can share.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Backend, Tables } from './tables.js';

async function dump(url: string, file: string): Promise<void> {
  // Every user of a machine can read a command's arguments.
  const address = new URL(url);
  const password = decodeURIComponent(address.password);
  address.password = '';
  const env = { ...process.env, ...(password && { PGPASSWORD: password }) };
  const flags = ['--format=custom', '--no-password', `--file=${file}`, `--dbname=${address.href}`];
  await promisify(execFile)('pg_dump', flags, { env });
}

export function openPostgres(url: string, onFault: (error: unknown) => void): Backend {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    query_timeout: 10_000,
    // A process that freezes must not keep a lock that the others need.
    idle_in_transaction_session_timeout: 5000,
  });
  pool.on('error', onFault).on('connect', (client) => client.on('error', onFault));
  const sql = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return {
    sql,
    write: (work) => work(sql),
    atomically: (work) => sql.transaction().execute(work),
    migrating: (work) => work(sql),
    backUp: (file) => dump(url, file),
    close: () => sql.destroy(),
  };
}
