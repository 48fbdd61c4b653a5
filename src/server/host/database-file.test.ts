// What happens to a host's SQLite file while the host runs.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { eventually, refusalOf, startedGame, TestHost } from '../../../testing/host.js';
import { temporaryFolder } from '../../../testing/temporary-folder.js';
import { listPlayers } from './owner.js';
import { RECONNECT_MS } from './heartbeat.js';
import { backUp } from './store/backup.js';
import { Database } from './store/database.js';

const PAGE_BYTES = 4096;

function hostOn(database = join(temporaryFolder(), 'host.db')) {
  return TestHost.start({ database, redis: undefined }, 1);
}

function copyOf(database: string) {
  const copy = join(temporaryFolder(), 'host.db');
  fs.copyFileSync(database, copy);
  return copy;
}

test('soon after a move, the file alone has it', async () => {
  const host = await hostOn();
  const { ada, path } = await startedGame(host);
  await ada.ok(`${path}/moves`, { ply: 0, move: 3 });
  await eventually(() => fs.readFileSync(host.settings.database).includes('"moves":"3"')).toBe(
    true,
  );
});

test('a damaged page is reported, and the other games go on and end on time', async () => {
  const first = await hostOn();
  const hurt = await startedGame(first, { clock: { seconds: 5 } });
  const others = [];
  for (let count = 0; count < 12; count++)
    others.push((await hurt.ada.ok('/games', { game: 'mancala' })).id);
  const sound = await startedGame(first, { clock: { seconds: 20 } });
  await first.stop();
  const database = copyOf(first.settings.database);
  const bytes = fs.readFileSync(database);
  const page = Math.floor(bytes.indexOf(`"id":"${hurt.id}"`) / PAGE_BYTES) * PAGE_BYTES;
  fs.writeFileSync(database, bytes.fill(0, page, page + PAGE_BYTES));

  const host = await hostOn(database);
  const [ada, cy] = [hurt, sound].map(({ ada: { identity } }) =>
    Object.assign(host.caller(), { identity }),
  );
  await eventually(async () => refusalOf(await ada!.send('/health'))).toBe('503 database-damaged');
  expect(host.logged.join()).toMatch(/host\.db is damaged.*tiltsow host restore/);
  expect(refusalOf(await ada!.send(hurt.path))).toBe('503 database-damaged');
  expect((await ada!.ok('/players/me/games')).games[0].id).toBeOneOf(others);
  await host.pass(10_000);
  await cy!.ok(`${sound.path}/moves`, { ply: 0, move: 3 });
  await host.pass(10_000 + RECONNECT_MS);
  await eventually(async () => (await cy!.ok(sound.path)).result?.reason).toBe('time');
  expect(host.logged.join()).not.toContain('away');
});

test('a file that is no database is called damaged, and left as it is', async () => {
  const database = join(temporaryFolder(), 'host.db');
  const text = 'not a database '.repeat(100);
  fs.writeFileSync(database, text);
  await expect(hostOn(database)).rejects.toThrow(/host\.db is damaged.*tiltsow host restore/);
  expect(fs.readFileSync(database, 'utf8')).toBe(text);
});

test.each(['', '-wal'])(
  'once host.db%s is deleted, writes are refused and the games are copied',
  async (suffix) => {
    const host = await hostOn();
    const { database } = host.settings;
    const { ada, path } = await startedGame(host);
    await ada.ok(`${path}/moves`, { ply: 0, move: 3 });
    fs.rmSync(database + suffix);
    expect(refusalOf(await ada.post(`${path}/moves`, { ply: 1, move: 1 }))).toBe(
      '503 database-away',
    );
    expect(host.logged.join()).toContain('host.db was deleted or replaced');
    expect(await host.processes[0]!.close()).toBe(false);

    const rescued = fs.readdirSync(dirname(database)).find((name) => name.includes('rescued'))!;
    const again = await hostOn(join(dirname(database), rescued));
    expect((await again.caller().ok(path)).record.moves).toBe('3');
  },
);

test('while another program holds the write lock, only writes wait', async () => {
  const host = await hostOn();
  const { ada, ben, id, path } = await startedGame(host);
  const other = new Libsql(host.settings.database, { timeout: 5000 });
  other.exec('begin immediate');
  const move = ada.post(`${path}/moves`, { ply: 0, move: 3 });
  expect((await fetch(ada.address)).status).toBe(200);
  expect((await ben.ok(path)).record.moves).toBe('');
  const database = await Database.open(host.settings.database, () => undefined);
  expect(await listPlayers(database, '', 9)).toHaveLength(2);
  other.exec('rollback');
  await database.close();
  expect((await move).body).toMatchObject({ id, record: { moves: '3' } });
});

test('neither the database nor a backup holds an address, not even one stored by version 2', async () => {
  const location = join(temporaryFolder(), 'host.db');
  const old = new Libsql(location);
  old.exec(`${fs.readFileSync('e2e/fixtures/host-database-2.sql', 'utf8')}
    insert into sockets values ('a', 'b', '192.0.2.11'), ('c', 'd', '192.0.2.12');
    delete from sockets where id = 'a'`);
  old.close();
  fs.chmodSync(location, 0o644);
  const host = await hostOn(location);
  const { socket } = host.caller(0, '192.0.2.13').socket();
  await eventually(() => socket.connected).toBe(true);
  const database = await Database.open(location, () => undefined);
  const backup = `${location}.backup`;
  await backUp(database, backup);
  await database.close();
  await host.stop();
  for (const file of [location, backup]) {
    expect(fs.readFileSync(file, 'latin1')).not.toContain('192.0.2.');
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  }
});
