import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startHostProcess } from '../../bench/host/process.js';
import { settingsOf, type HostOptions } from '../../src/cli/commands/host.js';
import { createProgram } from '../../src/cli/program.js';
import { QUOTAS } from '../../src/online/limits.js';
import {
  Caller,
  emptyDatabase,
  eventually,
  IS_CLUSTER,
  refusalOf,
  startedGame,
  TestHost,
} from '../../testing/host.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { jsonLines, tiltsow } from '../support/command.js';

/** Runs `tiltsow host ARGS` in this process, which is quicker, and gives what it printed. */
async function owner(database: string, ...args: string[]) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await createProgram('0').parseAsync(['host', ...args, '--database', database], {
      from: 'user',
    });
    return write.mock.calls.map(([text]) => text).join('');
  } finally {
    write.mockRestore();
  }
}

/** Reads the flags, and starts nothing. */
function settingsFrom(...args: string[]) {
  const command = createProgram('0').commands.find((each) => each.name() === 'host')!;
  command.action(() => undefined).parse(args, { from: 'user' });
  return settingsOf(command.opts<HostOptions>());
}

test('a host takes port 8048 of every interface, unless the environment or a flag says otherwise', () => {
  const home = temporaryFolder();
  vi.stubEnv('TILTSOW_HOME', home);
  for (const name of ['PORT', 'DATABASE_URL', 'REDIS_URL']) vi.stubEnv(name, undefined);
  expect(settingsFrom()).toEqual({
    port: 8048,
    listen: undefined,
    database: join(home, 'host.db'),
    trustProxy: false,
    quotas: QUOTAS,
  });
  vi.stubEnv('PORT', '81')
    .stubEnv('DATABASE_URL', 'a.db')
    .stubEnv('REDIS_URL', 'redis://127.0.0.1');
  expect(settingsFrom()).toMatchObject({ port: 81, database: 'a.db', redis: 'redis://127.0.0.1' });
  expect(settingsFrom('--port', '82', '--no-rate-limit')).toMatchObject({
    port: 82,
    quotas: undefined,
  });
  expect(() => settingsFrom('--redis', 'cache')).toThrow('looks like redis://');
});

test('the command says where it is, serves the app, keeps no token, and stops cleanly', async () => {
  const home = temporaryFolder();
  const host = await startHostProcess(['--origin', 'https://play.example.org/'], {
    env: { TILTSOW_HOME: home },
  });
  onTestFinished(async () => {
    await host.stop();
  });
  expect(host.output).toMatch(
    /^tiltsow is hosting at\n {2}https:\/\/play\.example\.org\n[^]*[█▀▄]{7}/,
  );
  const page = await (await fetch(host.address)).text();
  expect(page).toContain('<meta name="tiltsow-host" />');
  expect(page).not.toContain('Content-Security-Policy');
  const ada = await new Caller(host.address).named('Ada');
  expect(await ada.ok('/health')).toEqual({ database: true, push: true });
  expect(await ada.ok('/host')).toEqual({ addresses: ['https://play.example.org'] });

  const taken = tiltsow([
    'host',
    '--listen',
    '127.0.0.1',
    '--port',
    new URL(host.address).port,
    '--database',
    join(home, 'other.db'),
  ]);
  expect(taken).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Choose another with --port'),
  });

  expect(await host.stop('SIGTERM')).toBe(0);
  expect(host.output).not.toContain('tiltsow: ');
  const stored = readFileSync(join(home, 'host.db'), 'latin1');
  expect([stored.includes(ada.identity!.id), stored.includes(ada.identity!.token)]).toEqual([
    true,
    false,
  ]);
});

test('the owner lists players, and removes a name and a player under the eyes of a watcher', async () => {
  const host = await TestHost.start();
  const { database } = host.settings;
  const { ada, ben, id, path } = await startedGame(host);
  const { socket, heard } = ben.socket();
  socket.emit('watch', id);
  await host.caller().named("100% O'Neil");
  expect(await owner(database, 'players', 'AD')).toMatch(
    new RegExp(`Name\n${ada.identity!.id} .* 1  Ada\n$`),
  );
  expect(jsonLines(await owner(database, 'players', '%', '--json'))).toMatchObject([
    { name: "100% O'Neil", games: 0 },
  ]);

  await ada.ok('/players/me', { name: 'Innocent' });
  expect(await owner(database, 'remove', '--name', 'ADA')).toContain('0 players and 1 game');
  await host.pass(1000);
  await eventually(() => heard['game']!.at(-1)?.seats).toEqual(['Player', 'Ben']);
  expect(refusalOf(await ben.post('/players', { name: 'ada' }))).toBe('403 banned-name');
  await owner(database, 'allow', 'Ada');
  await ada.ok('/players/me', { name: 'Ada' });

  await ada.ok('/daily/2026-01-31/scores', { moves: '' });
  const [entry] = jsonLines(await owner(database, 'scores', '2026-01-31', '--json'));
  expect(entry).toMatchObject({ rank: 1, name: 'Ada', score: 0 });
  await owner(database, 'remove', '--score', entry!['id'] as string);
  expect((await ada.ok('/daily/2026-01-31')).top).toEqual([]);

  await owner(database, 'remove', '--player', ben.identity!.id);
  expect(await ada.ok(path)).toMatchObject({
    seats: ['Player', 'Player'],
    result: { winner: 0, reason: 'resign' },
  });
  expect(refusalOf(await ben.post(`${path}/rematch`))).toBe('401 bad-token');
  await expect(owner(database, 'remove', '--player', 'nobody')).rejects.toThrow('No player has');
  await expect(owner(database, 'remove')).rejects.toThrow('--player, --name or --score');
});

test('a backup made while the host runs can be played on', async () => {
  const host = await TestHost.start();
  const { ada, path } = await startedGame(host);
  const game = await ada.ok(`${path}/moves`, { ply: 0, move: 3 });
  const file = join(temporaryFolder(), "Monday's backup");
  await owner(host.settings.database, 'backup', file);
  await expect(owner(host.settings.database, 'backup', file)).rejects.toThrow('exists already');
  await expect(owner(`${file}.typo`, 'backup', `${file}.2`)).rejects.toThrow('There is no');
  expect(existsSync(`${file}.typo`)).toBe(false);

  const database = IS_CLUSTER ? await emptyDatabase() : file;
  if (IS_CLUSTER) await promisify(execFile)('pg_restore', ['--dbname', database, file]);
  const again = Object.assign((await TestHost.start({ database }, 1)).caller(), {
    identity: ada.identity,
  });
  expect(await again.ok(path)).toEqual(game);
  expect((await again.ok(`${path}/moves`, { ply: 1, move: 1 })).record.moves).toBe('31');
});
