// The data folder as a sync server: its scores file, and its files of rows.
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { entry, scoresText } from '../../../testing/scores.js';
import { temporaryFolder } from '../../../testing/temporary-folder.js';
import type { SyncAnswer, SyncRequest } from '../../core/sync.js';
import { listKeptGames } from '../../node/saves/kept-games.js';
import { listScores, scoresPath } from '../../node/scores/store.js';
import { scoreKey, scoreText } from '../../player/scores.js';
import { renamed, type ScoreEntry } from '../../scores/entry.js';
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
    const response = await fetch(`http://127.0.0.1:${server.port}/api/sync/${what}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ reader: 'a0000000', cursor: '', writes }),
    });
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
  expect(readdirSync(home).sort()).toEqual(['games', 'saves', 'scores.txt']);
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
