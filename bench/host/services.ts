// A throwaway PostgreSQL, Redis and PgBouncer on loopback, run from the system's packages.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { Child } from './child.js';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

export type Service = Child & { readonly url: string };

export interface Services {
  readonly postgres: Service;
  readonly redis: Service;
  stop(): Promise<unknown>;
}

async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}

/** Debian keeps PostgreSQL's own programs off the PATH. */
function pathWithPostgres(): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin'));
  return [process.env['PATH'], ...folders].join(delimiter);
}

/** PostgreSQL does not run as root. */
function postgresUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

async function startPostgres(folder: string): Promise<Service> {
  const data = join(folder, 'postgres');
  const user = postgresUser();
  const options = { ...user, cwd: data, env: { PATH: pathWithPostgres() } };
  if (!existsSync(data)) {
    mkdirSync(data, { recursive: true });
    if (user) chmodSync(folder, 0o711);
    if (user) chownSync(data, user.uid, user.gid);
    const flags = [
      '--username=tiltsow',
      '--auth=trust',
      '--encoding=UTF8',
      '--no-locale',
      '--no-sync',
    ];
    execFileSync('initdb', [...flags, data], options);
  }
  const port = await freePort();
  const child = new Child({
    ...options,
    program: 'postgres',
    args: ['-D', data, '-h', '127.0.0.1', '-p', port, '-k', ''],
    ready: /ready to accept connections/,
    abort: 'SIGQUIT',
  });
  return Object.assign(await child.start(), {
    url: `postgres://tiltsow@127.0.0.1:${port}/postgres`,
  });
}

async function startRedis(folder: string): Promise<Service> {
  const port = await freePort();
  const child = new Child({
    program: 'redis-server',
    args: ['--bind', '127.0.0.1', '--port', port, '--save', ''],
    cwd: folder,
    ready: /Ready to accept connections/,
    abort: 'SIGKILL',
  });
  return Object.assign(await child.start(), { url: `redis://127.0.0.1:${port}` });
}

/** PgBouncer before the database at `url`, with its default settings but for the pool's mode. */
export async function startPooler(
  folder: string,
  url: string,
  mode: 'session' | 'transaction',
): Promise<Service> {
  const { port, pathname, username } = new URL(url);
  const own = await freePort();
  const settings = `[databases]
${pathname.slice(1)} = host=127.0.0.1 port=${port} user=${username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${own}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
`;
  chmodSync(folder, 0o711);
  writeFileSync(join(folder, 'pgbouncer.ini'), settings, { mode: 0o644 });
  const child = new Child({
    ...postgresUser(),
    program: 'pgbouncer',
    args: ['pgbouncer.ini'],
    cwd: folder,
    env: { PATH: [process.env['PATH'], '/usr/sbin'].join(delimiter) },
    ready: /process up/,
    abort: 'SIGKILL',
  });
  return Object.assign(await child.start(), { url: url.replace(`:${port}/`, `:${own}/`) });
}

/** PostgreSQL's data stays in `folder`, and is used again if it is there. */
export async function startServices(folder: string): Promise<Services> {
  try {
    const [postgres, redis] = [await startPostgres(folder), await startRedis(folder)];
    return { postgres, redis, stop: () => Promise.all([postgres.stop('SIGINT'), redis.stop()]) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    throw new Error('This needs PostgreSQL and Redis: apt-get install postgresql redis-server', {
      cause: error,
    });
  }
}
