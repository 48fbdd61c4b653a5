// The data folder as a sync server: its scores file, and its files of rows.
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { endianness } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { entry, scoresText } from '../../../testing/scores.js';
import { temporaryFolder } from '../../../testing/temporary-folder.js';
import type { SyncAnswer, SyncRequest } from '../../core/sync.js';
import { FILES } from '../../node/saves/device.js';
import { listKeptGames } from '../../node/saves/kept-games.js';
import { listScores, scoresPath } from '../../node/scores/store.js';
import { scoreKey, scoreText } from '../../player/scores.js';
import { renamed, type ScoreEntry } from '../../scores/entry.js';
import { accountKey, CAN_TELL_ACCOUNTS, peerUser } from './own-account.js';
import type { LocalOptions } from './routes.js';
import { startServer } from './server.js';

function newHome(): string {
  const home = join(temporaryFolder(), 'home');
  cpSync('e2e/fixtures/data-folder-1', home, { recursive: true });
  vi.stubEnv('TILTSOW_HOME', home);
  return home;
}

/** Gives a function that syncs from the start, and answers with each row's text. */
async function serve(what: 'rows' | 'scores', options?: LocalOptions) {
  const server = await startServer(temporaryFolder(), 0, options);
  onTestFinished(() => void server.close());
  const post = async (writes: SyncRequest['writes']) => {
    const response = await fetch(
      `http://127.0.0.1:${server.port}/api/sync/${what}?key=${accountKey()}`,
      {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ reader: 'a0000000', cursor: '', writes }),
      },
    );
    if (!response.ok) throw new Error(await response.text());
    return new Map(((await response.json()) as SyncAnswer).rows.map((row) => [row.key, row]));
  };
  return async (...writes: SyncRequest['writes']) => (await post(writes), post([]));
}

const adding = (value: ScoreEntry) => ({
  key: scoreKey(value),
  text: scoreText({ value, deletions: 0 }),
});
const namesInFile = async () => (await listScores()).entries.map(({ name }) => name);
const DELETED = scoreText({ value: null, deletions: 1 });

test('a line that leaves scores.txt is a tombstone, which outlasts a restart and a resend', async () => {
  newHome();
  const [ada, bo] = [entry('Ada', 8), entry('Bo', 4)];
  writeFileSync(scoresPath(), scoresText([ada]));
  await (
    await serve('scores')
  )(adding(bo));
  expect(await namesInFile()).toEqual(['Ada', 'Bo']);

  writeFileSync(scoresPath(), `${scoresText([ada])}junk\n`);
  const sync = await serve('scores');
  const rows = await sync(adding(bo));
  expect([await namesInFile(), rows.get(scoreKey(bo))!.text]).toEqual([['Ada'], DELETED]);
  expect(JSON.parse(rows.get('file')!.text!)).toMatchObject({
    count: 1,
    first: [{ text: 'junk' }],
  });

  const later = renamed(ada, 'Cy', '2030-01-01T00:00:00.000Z');
  expect((await sync(adding(later))).get(scoreKey(ada))!.text).toBe(DELETED);
  expect(await namesInFile()).toEqual(['Cy']);
  await expect(sync({ key: 'scores:x', text: '{"format":1}' })).rejects.toThrow('bad-request');
});

test('a list of scores seen of format 1 opens', async () => {
  const home = newHome();
  rmSync(scoresPath());
  cpSync('e2e/fixtures/scores-seen-1.json', join(home, 'scores-seen.json'));
  const rows = await (await serve('scores'))();
  expect(
    ['scores:0123456789abcdef', 'scores:fedcba9876543210'].map((key) => rows.get(key)!.text),
  ).toEqual([DELETED, scoreText({ value: null, deletions: 2 })]);
});

test('no token is served or replaced, and no key leaves the folder', async () => {
  const home = newHome();
  const sync = await serve('rows');
  const keys = ['identity', 'daily:../../../out', 'games:../../out', 'people:..:2048', 'a::b'];
  const rows = await sync(...keys.map((key) => ({ key, text: '{"format":1}' })));
  expect(keys.filter((key) => rows.has(key))).toEqual([keys[1], keys[2], keys[4]]);
  expect(JSON.stringify([...rows])).not.toContain('token');
  expect(readdirSync(join(home, '..'))).toEqual(['home']);
  expect(readdirSync(home).sort()).toEqual(['games', 'saves', 'scores.txt', 'serve.key']);
  expect(JSON.stringify([...rows])).not.toContain(accountKey());
  await expect((await serve('rows', { share: false }))()).rejects.toThrow('not-shared');
});

test('a game that a browser removes leaves the terminal’s history, and can come back', async () => {
  newHome();
  const sync = await serve('rows');
  const key = `games:${(await listKeptGames())[0]!.id}`;
  const { version, text } = (await sync()).get(key)!;
  const deleted = (await sync({ key, base: version, text: DELETED })).get(key)!;
  expect(await listKeptGames()).toHaveLength(1);
  await sync({ key, base: deleted.version, text: text! });
  expect(await listKeptGames()).toHaveLength(2);
});

test('no profile’s token is served or replaced, however its key is spelt', async () => {
  newHome();
  const secret = JSON.stringify({ format: 2, player: { id: 'a', name: 'A', token: 'hush' } });
  const places = ['identity', 'kept-at', 'hosts', 'set-aside:identity:1', 'people:b:identity'];
  const sync = await serve('rows');
  await sync({ key: 'device-profiles:b', text: '{"format":1,"addedAt":1}' });
  for (const place of places) FILES.write(place, secret, FILES.read(place));
  const spellings = [
    'people:first:identity',
    'people:b:people:b:identity',
    'Identity',
    'identity:',
  ];
  const rows = await sync(
    ...[...places, ...spellings].map((key) => ({ key, text: '{"format":1}' })),
  );
  expect(rows.has('device-profiles:b')).toBe(true);
  expect(JSON.stringify([...rows])).not.toContain('hush');
  expect(places.map((place) => FILES.read(place))).toEqual(places.map(() => secret));
});

/** Gives a function that tries to write a row, and answers with the response. */
async function serveWrites() {
  newHome();
  const server = await startServer(temporaryFolder(), 0);
  onTestFinished(() => void server.close());
  const writes = [{ key: 'planted', text: '{"format":1}' }];
  return (path: string, headers = {}, method = 'POST') =>
    fetch(`http://127.0.0.1:${server.port}/api/sync/${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...headers },
      ...(method === 'POST' && {
        body: JSON.stringify({ reader: 'a0000000', cursor: '', writes }),
      }),
    });
}

test('another site’s page can neither read nor write rows', async () => {
  const ask = await serveWrites();
  const origin = 'http://other.test';
  for (const path of ['rows', 'rows/wait', 'scores']) {
    const answers = [
      await ask(path, { origin }),
      await ask(path, { origin: 'null' }),
      await ask(path, { origin }, 'OPTIONS'),
      await ask(path, { 'content-type': 'text/plain' }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 415]);
    expect(answers.some(({ headers }) => headers.has('access-control-allow-origin'))).toBe(false);
  }
  expect(FILES.read('planted')).toBeNull();
  await ask(`rows?key=${accountKey()}`);
  expect(FILES.read('planted')).not.toBeNull();
});

test.runIf(CAN_TELL_ACCOUNTS)(
  'another account gets the scores, but no profile without the key',
  async () => {
    const ask = await serveWrites();
    const other = process.geteuid!() + 1;
    const user = vi.spyOn(process as Required<typeof process>, 'geteuid').mockReturnValue(other);
    onTestFinished(() => user.mockRestore());
    const answers = [await ask('rows', {}, 'GET'), await ask('rows'), await ask('rows/wait')];
    expect(answers.map(({ status }) => status)).toEqual([204, 403, 403]);
    expect(FILES.read('planted')).toBeNull();
    expect(await (await serve('scores'))()).not.toEqual(new Map());
    const key = accountKey();
    for (const wrong of ['', key.slice(1), 'é'.repeat(32), '0'.repeat(32)])
      expect((await ask(`rows?key=${wrong}`)).status).toBe(403);
    expect((await ask(`rows?key=${key}`)).status).toBe(200);
    expect(FILES.read('planted')).not.toBeNull();
  },
);

test.runIf(endianness() === 'LE')('a peer is the holder of the far end, while it is open', () => {
  const line = (from: string, to: string, user: number, inode: number) =>
    `  0: ${from} ${to} 01 00000000:00000000 00:00000000 00000000 ${user} 0 ${inode} 1\n`;
  for (const [address, written] of [
    ['127.0.0.1', '0100007F'],
    ['::1', '00000000000000000000000001000000'],
  ]) {
    const ends = {
      localAddress: address!,
      localPort: 2048,
      remoteAddress: address,
      remotePort: 4096,
    };
    const [near, far] = [`${written}:0800`, `${written}:1000`];
    expect(peerUser(line(near, far, 1000, 7) + line(far, near, 1001, 8), ends)).toBe(1001);
    expect(peerUser(line(near, far, 1000, 7) + line(far, near, 0, 0), ends)).toBeUndefined();
  }
});
