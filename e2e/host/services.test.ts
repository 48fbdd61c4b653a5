// The host with PostgreSQL, PgBouncer and Redis as they are set up in the wild. What needs one of
// them runs under `npm run test:cluster`.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Server } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer, TLSSocket } from 'node:tls';
import { Redis } from 'ioredis';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startPooler } from '../../bench/host/services.js';
import { openRedis } from '../../src/server/host/redis.js';
import { newId } from '../../src/server/host/secrets.js';
import {
  emptyDatabase,
  eventually,
  IS_CLUSTER,
  REDIS,
  refusalOf,
  startedGame,
  TestHost,
} from '../../testing/host.js';
import { Relay } from '../../testing/relay.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { owner } from '../support/host-owner.js';

async function portOf(server: Server) {
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

async function query(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

test('a rediss:// server is named in the handshake', async () => {
  const names: string[] = [];
  const server = createTlsServer({
    SNICallback(name, answer) {
      names.push(name);
      answer(new Error('That was all.'));
    },
  });
  const redis = await openRedis(
    `rediss://localhost:${await portOf(server)}`,
    () => {},
    () => {},
  );
  onTestFinished(() => redis.close());
  await eventually(() => names[0]).toBe('localhost');
});

describe.runIf(IS_CLUSTER)('on PostgreSQL and Redis', () => {
  async function behindRelay() {
    const relay = new Relay();
    onTestFinished(() => relay.close());
    const direct = await emptyDatabase();
    const host = await TestHost.start({ database: await relay.before(direct) }, 1);
    return { relay, direct, host };
  }

  test('a `begin` that arrives too late leaves no connection in a transaction', async () => {
    const { relay, direct, host } = await behindRelay();
    const games = await Promise.all(Array.from({ length: 8 }, () => startedGame(host)));
    let release = () => {};
    relay.faultFor = (chunk) => {
      if (!chunk.includes('begin')) return undefined;
      relay.faultFor = () => undefined;
      return { kind: 'stall', at: 0, until: new Promise<void>((end) => (release = end)) };
    };
    expect(refusalOf(await games[0]!.ada.post('/games', { game: '2048' }))).toBe(
      '503 database-away',
    );
    release();
    await Promise.all(games.map(({ ada, path }) => ada.ok(`${path}/moves`, { ply: 0, move: 3 })));
    const stored = await query(direct, 'select state from games');
    expect(stored.map(({ state }) => JSON.parse(state).record.moves)).toEqual(games.map(() => '3'));
  });

  test('after a failover, one request fails and the next works', async () => {
    const { relay, host } = await behindRelay();
    const games = await Promise.all(Array.from({ length: 8 }, () => startedGame(host)));
    relay.silenceAll();
    const { ada, path } = games[0]!;
    await ada.post(`${path}/moves`, { ply: 0, move: 3 });
    await Promise.all(games.map((game) => game.ada.ok(`${game.path}/moves`, { ply: 0, move: 3 })));
    await eventually(async () => (await ada.send('/health')).status).toBe(200);
  });

  test('a transaction that goes silent in the middle of a message does not keep its locks', async () => {
    const { relay, host } = await behindRelay();
    const { ada, path } = await startedGame(host);
    relay.faultFor = (chunk) => {
      if (!chunk.includes('update "seats"')) return undefined;
      relay.faultFor = () => undefined;
      return { kind: 'silence', at: chunk.length - 2 };
    };
    expect(refusalOf(await ada.post(`${path}/resign`))).toBe('503 database-away');
    expect((await ada.ok(`${path}/resign`, {})).status).toBe('over');
  });

  test.each(['session', 'transaction'] as const)(
    'it starts, plays, backs up and restores through PgBouncer in %s mode',
    async (mode) => {
      const pooler = await startPooler(temporaryFolder(), await emptyDatabase(), mode);
      onTestFinished(async () => {
        await pooler.stop();
      });
      const host = await TestHost.start({ database: pooler.url });
      const { ada, ben, path } = await startedGame(host);
      await ada.ok(`${path}/moves`, { ply: 0, move: 1 });
      const file = join(temporaryFolder(), 'backup');
      await owner(pooler.url, 'backup', file);
      expect((await ben.ok(`${path}/moves`, { ply: 1, move: 2 })).record.moves).toBe('12');
      await host.stop();
      await owner(pooler.url, 'restore', file);
      await host.restart();
      expect((await ben.ok(`${path}/moves`, { ply: 1, move: 3 })).record.moves).toBe('13');
      expect(host.logged).toEqual([]);
    },
  );

  test('every address that the host connects by can be backed up', async () => {
    const folder = temporaryFolder();
    const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -days 2'.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const direct = new URL(await emptyDatabase());
    // Answers PostgreSQL's request for TLS, and passes on what is inside.
    const port = await portOf(
      createServer((plain) =>
        plain.once('data', () => {
          plain.write('S');
          const options = { isServer: true, key: readFileSync(key), cert: readFileSync(cert) };
          const [near, far] = [new TLSSocket(plain, options), connect(+direct.port, '127.0.0.1')];
          near.pipe(far).pipe(near);
          for (const end of [near, far]) end.on('error', () => far.destroy());
        }),
      ),
    );
    for (const parameters of [
      'sslmode=no-verify',
      'uselibpqcompat=true&sslmode=require',
      `sslmode=verify-full&sslrootcert=${cert}&pgbouncer=true`,
    ]) {
      const url = `postgres://tiltsow@localhost:${port}${direct.pathname}?${parameters}`;
      const file = join(temporaryFolder(), 'backup');
      await owner(url, 'backup', file);
      expect(readFileSync(file, 'latin1')).toContain('CREATE TABLE public.games');
    }
  });

  test("another program's tables and migrations are left as they are", async () => {
    const database = await emptyDatabase();
    await query(
      database,
      `create table kysely_migration (name text, timestamp text); create table orders as select 1 as id;
       insert into kysely_migration values ('001-orders', '2026-01-01')`,
    );
    await expect(TestHost.start({ database }, 1)).rejects.toThrow("another program's tables");
    const tables = "select tablename from pg_tables where schemaname = 'public'";
    expect(await query(database, tables)).toHaveLength(2);

    const host = await TestHost.start({ database, mayShare: true });
    await startedGame(host);
    const file = join(temporaryFolder(), 'backup');
    await owner(database, 'backup', file);
    await host.stop();
    await query(database, 'insert into orders values (2)');
    await owner(database, 'restore', file);
    expect(await query(database, 'select * from orders')).toEqual([{ id: 1 }, { id: 2 }]);
    expect(await query(database, 'select name from kysely_migration')).toEqual([
      { name: '001-orders' },
    ]);
  });

  test('a Redis user with no channel rights counts as push being down, until it is given them', async () => {
    const admin = new Redis(REDIS!);
    onTestFinished(() => admin.disconnect());
    const user = newId();
    await admin.call('acl', 'setuser', user, 'on', '>secret', '~*', '+@all', 'resetchannels');
    const redis = REDIS!.replace('//', `//${user}:secret@`);
    const host = await TestHost.start({ redis, date: Date.now });
    const { ada, ben, id, path } = await startedGame(host);
    const { socket, heard } = ben.socket();
    socket.emit('watch', id);
    await eventually(() => heard['game']!.length).toBeGreaterThan(0);
    await ada.ok(`${path}/moves`, { ply: 0, move: 1 });
    await eventually(() => heard['game']!.at(-1).record.moves).toBe('1');
    expect(await ben.ok('/health')).toEqual({ database: true, push: false });
    expect(host.logged.join('\n')).toMatch(/Redis refused psubscribe.*NOPERM/);

    await admin.call('acl', 'setuser', user, 'allchannels');
    await eventually(() => ben.ok('/health')).toEqual({ database: true, push: true });
    await ben.ok(`${path}/moves`, { ply: 1, move: 1 });
    await eventually(() => heard['game']!.at(-1).record.moves).toBe('11');
  });
});
