import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request, type IncomingHttpHeaders, type OutgoingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../../testing/temporary-folder.js';
import { entry, scoresText } from '../../../testing/scores.js';
import { MAX_REQUEST_BYTES } from '../../scores/changes.js';
import { addScores, deleteScore, listScores, scoresPath } from '../../node/scores/store.js';
import { startServer } from './server.js';

const ADA = entry('Ada', 5120);
const JSON_TYPE = { 'content-type': 'application/json' };
let home: string;
let port: number;

beforeEach(async () => {
  home = temporaryFolder();
  vi.stubEnv('TILTSOW_HOME', home);
  mkdirSync(join(home, 'app', 'assets'), { recursive: true });
  for (const file of ['index.html', 'sw.js', 'assets/a-12345678.js', 'assets/a-12345678.js.br']) {
    writeFileSync(join(home, 'app', file), file);
  }
  const server = await startServer(join(home, 'app'), 0);
  port = server.port;
  onTestFinished(async () => {
    await server.close();
  });
});

function ask(
  method: string,
  path: string,
  headers: OutgoingHttpHeaders = {},
  body?: string | Buffer,
) {
  return new Promise<{ status?: number; headers: IncomingHttpHeaders; body: string }>(
    (resolve, reject) => {
      request({ host: '127.0.0.1', port, method, path, headers }, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
        response.on('end', () =>
          resolve({ status: response.statusCode, headers: response.headers, body: text }),
        );
      })
        .on('error', reject)
        .end(body);
    },
  );
}

const put = (id: string, ...entries: object[]) => ({ id, action: 'put', entries });
const bodyOf = (...changes: object[]) => JSON.stringify({ format: 1, changes });
const post = (...changes: object[]) => ask('POST', '/api/scores', JSON_TYPE, bodyOf(...changes));
const stored = async () => (await listScores()).entries;

describe('files', () => {
  test('the page comes with the policy, at localhost and at 127.0.0.1', async () => {
    for (const host of ['localhost', '127.0.0.1']) {
      const response = await fetch(`http://${host}:${port}/`);
      expect(await response.text()).toBe('index.html');
      expect(response.headers.get('content-security-policy')).toMatch(
        /^default-src 'self';.*frame-ancestors 'none'$/,
      );
    }
  });

  test('only hashed files are cached for good, and compressed copies are used', async () => {
    const hashed = await ask('GET', '/assets/a-12345678.js', { 'accept-encoding': 'gzip, br' });
    expect(hashed.headers).toMatchObject({
      'cache-control': 'max-age=31536000, immutable',
      'content-encoding': 'br',
      'content-type': 'text/javascript',
    });
    expect((await ask('GET', '/sw.js')).headers['cache-control']).toBe('no-cache');
  });

  test.each(['/missing', '/../scores.txt', '/%2e%2e/scores.txt', '/%00', '/%'])(
    '%s is not found',
    async (path) => {
      await addScores([ADA]);
      expect((await ask('GET', path)).status).toBe(404);
    },
  );

  test('a file answers HEAD, and only reading', async () => {
    const head = await ask('HEAD', '/sw.js');
    expect(head).toMatchObject({ status: 200, headers: { 'content-length': '5' }, body: '' });
    expect(await ask('PUT', '/')).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
    expect((await ask('PUT', '/api/scores')).headers.allow).toBe('GET, HEAD, POST');
  });

  test('a backward range does not stop the server', async () => {
    expect((await ask('GET', '/', { range: 'bytes=5-2' })).body).toBe('index.html');
  });
});

describe('scores', () => {
  test('a change is answered with the table, which is not sent again until it changes', async () => {
    const { body, headers } = await post(put('a', ADA));
    expect(body).toBe(scoresText([ADA]));
    const again = () => ask('GET', '/api/scores', { 'if-none-match': headers.etag });
    expect((await again()).status).toBe(304);
    await addScores([entry('Bob', 8)]);
    expect((await again()).body).toContain('Bob');
  });

  test('a resent addition does not bring back a deleted entry', async () => {
    await post(put('a', ADA));
    await deleteScore({ game: '2048', name: 'ada', which: 'highest' });
    await post(put('a', ADA));
    expect(await stored()).toEqual([]);
  });

  test('a resent deletion does not undo its undo', async () => {
    const removal = { id: 'b', action: 'remove', entries: [ADA] };
    await post(put('a', ADA), removal, put('c', ADA));
    await post(removal);
    expect(await stored()).toEqual([ADA]);
  });

  test('a change that was long under way does not overwrite a later write', async () => {
    const final = { ...ADA, score: 9000, date: '2026-02-01T00:00:00.000Z' };
    await addScores([final]);
    await post(put('a', ADA));
    expect(await stored()).toEqual([final]);
  });

  test('100 requests at once are all stored', async () => {
    const answers = await Promise.all(
      Array.from({ length: 100 }, (_, n) => post(put(`c${n}`, entry('Ada', n)))),
    );
    expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
    expect(await stored()).toHaveLength(100);
  });

  test('receipts of format 1 are honoured, and damaged ones stop nothing', async () => {
    const receipts = join(home, 'scores-receipts.json');
    copyFileSync('e2e/fixtures/scores-receipts-1.json', receipts);
    await post(put('result-0123456789abcdef', ADA));
    expect(await stored()).toEqual([]);
    writeFileSync(receipts, '{"form');
    await post(put('a', ADA));
    expect(await stored()).toEqual([ADA]);
    const copies = readdirSync(home).filter((name) => name.includes('.damaged-'));
    expect(copies.map((name) => readFileSync(join(home, name), 'utf8'))).toEqual(['{"form']);
  });

  test('a file from a newer tiltsow is left alone', async () => {
    writeFileSync(scoresPath(), '# tiltsow scores format 2\n');
    expect(await post(put('a', ADA))).toMatchObject({ status: 409 });
    expect(readFileSync(scoresPath(), 'utf8')).toBe('# tiltsow scores format 2\n');
  });

  const good = put('b', entry('Bob', 8));
  const huge = bodyOf(good).padEnd(MAX_REQUEST_BYTES + 1);
  test.each([
    ['another host', { host: 'other.test' }, bodyOf(good), 403, 'only at localhost'],
    ['another origin', { origin: 'http://other.test' }, bodyOf(good), 403, 'its own pages'],
    ['another port', { origin: 'http://127.0.0.1:1' }, bodyOf(good), 403, 'its own pages'],
    ['a hidden origin', { origin: 'null' }, bodyOf(good), 403, 'its own pages'],
    ['a form', { 'content-type': 'text/plain' }, bodyOf(good), 415, 'application/json'],
    ['a large body', {}, huge, 413, 'limit of 8 MB'],
    ['a large stream', { 'transfer-encoding': 'chunked' }, huge, 413, 'limit of 8 MB'],
    ['cut JSON', {}, bodyOf(good).slice(0, -5), 400, 'not complete JSON'],
    ['a bad score', {}, bodyOf(good, put('c', { ...ADA, score: 1.5 })), 400, 'The score "1.5"'],
    ['a forged line', {}, bodyOf(put('c', { ...ADA, name: 'A\nB' })), 400, 'control characters'],
    [
      'deep JSON',
      {},
      bodyOf(good).replace('"Bob"', `${'['.repeat(1e5)}${']'.repeat(1e5)}`),
      400,
      'is not text',
    ],
    [
      '31 February',
      {},
      bodyOf(put('c', { ...ADA, date: '2026-02-31T10:00:00Z' })),
      400,
      'no such day',
    ],
    [
      'invalid UTF-8',
      {},
      Buffer.from(bodyOf(put('c', entry('Zoë', 8))), 'latin1'),
      400,
      'not valid UTF-8',
    ],
    ['no entry', {}, bodyOf({ id: 'c', action: 'put', entries: [null] }), 400, 'is missing'],
  ])('%s is refused and changes nothing', async (_, headers, body, status, message) => {
    await addScores([ADA]);
    const response = await ask('POST', '/api/scores', { ...JSON_TYPE, ...headers }, body);
    expect(response.status).toBe(status);
    expect(JSON.parse(response.body).error.message).toContain(message);
    expect(await stored()).toEqual([ADA]);
  });

  test.each(['/', '/api/scores'])('another host cannot read %s', async (path) => {
    expect((await ask('GET', path, { host: `other.test:${port}` })).status).toBe(403);
  });
});
