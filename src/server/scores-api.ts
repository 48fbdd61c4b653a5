// The one route that is not a file: GET reads the scores, POST changes them and then reads them.
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { parseDocument, plainDocument } from '../core/document.js';
import { fail, FailureError, messageOf, type Result } from '../core/result.js';
import { quote } from '../core/text.js';
import {
  API_HEADER,
  CHANGES_FORMAT,
  checkChange,
  MAX_CHANGES_A_REQUEST,
  MAX_REQUEST_BYTES,
  SCORES_PATH,
  type Change,
} from '../scores/changes.js';
import { applyOnce } from '../node/scores/receipts.js';
import { readScoresText } from '../node/scores/store.js';
import { refuse, whyForeign } from './guards.js';

export type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

const REQUEST = plainDocument(
  'request',
  v.object({ changes: v.pipe(v.array(v.unknown()), v.maxLength(MAX_CHANGES_A_REQUEST)) }),
);

function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const checkSize = (bytes: number): void => {
      if (bytes <= MAX_REQUEST_BYTES) return;
      const message = `The request is over the limit of ${MAX_REQUEST_BYTES / 2 ** 20} MB.`;
      // The rest is drained unread: closing now would cut off the answer too.
      request.removeAllListeners('data').resume();
      reject(new FailureError({ code: 'request-too-large', message }));
    };
    request.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      checkSize((size += chunk.length));
    });
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
    checkSize(Number(request.headers['content-length'] ?? 0));
  });
}

function wellFormed<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new FailureError({ code: 'bad-request', message: result.error.message });
}

/** As `checkChange`, which mends a day that does not exist because old files may hold one. */
function checkSentChange(data: unknown): Result<Change> {
  const change = checkChange(data);
  if (!change.ok) return change;
  const wrong = (data as Change).entries.find(
    ({ date }, index) => !change.value.entries[index]!.date.startsWith(date.slice(0, 10)),
  );
  return wrong
    ? fail('bad-entry', `Change ${change.value.id}: there is no such day as ${quote(wrong.date)}.`)
    : change;
}

async function readChanges(request: IncomingMessage): Promise<Change[]> {
  // No other site's form can send this type, and its scripts would have to ask first.
  if (!/^application\/json\b/i.test(request.headers['content-type'] ?? '')) {
    throw new FailureError({ code: 'wrong-type', message: 'Send changes as application/json.' });
  }
  const body = await readBody(request);
  if (!isUtf8(body))
    throw new FailureError({ code: 'bad-request', message: 'The request is not valid UTF-8.' });
  const { changes } = wellFormed(parseDocument(REQUEST, body.toString()));
  return changes.map((change) => wellFormed(checkSentChange(change)));
}

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const foreign = whyForeign(request);
  if (foreign) throw new FailureError(foreign);
  if (request.method === 'POST') {
    await applyOnce(await readChanges(request));
  } else if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('allow', 'GET, HEAD, POST');
    throw new FailureError({ code: 'wrong-method', message: 'The scores take GET and POST.' });
  }
  const text = await readScoresText();
  const etag = `"${createHash('sha1').update(text).digest('base64url')}"`;
  const isKnown = request.method !== 'POST' && request.headers['if-none-match'] === etag;
  response.writeHead(isKnown ? 304 : 200, {
    'content-type': 'text/plain; charset=utf-8',
    'cache-control': 'no-store',
    etag,
  });
  response.end(isKnown ? undefined : text);
}

/** Answers `/api/scores` and passes every other request on. */
export function scoresApi(): Middleware {
  return (request, response, next) => {
    if (request.url?.split('?')[0] !== `/${SCORES_PATH}`) return next();
    response.setHeader(API_HEADER, CHANGES_FORMAT);
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('cross-origin-resource-policy', 'same-origin');
    answer(request, response).catch((error: unknown) => {
      const code = error instanceof FailureError ? error.code : 'internal';
      refuse(response, { code, message: messageOf(error) });
    });
  };
}
