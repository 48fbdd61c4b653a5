// The local server's routes: the scores, syncing, the app's files, and what it refuses.
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders, IncomingMessage, RequestListener } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono, type HonoRequest } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { parseDocument, plainDocument } from '../../core/document.js';
import { FailureError, messageOf, type Result } from '../../core/result.js';
import { checkShape, parseJson } from '../../core/schema.js';
import { SYNC_REQUEST, SYNC_WAIT } from '../../core/sync.js';
import { quote } from '../../core/text.js';
import { dataHome } from '../../node/saves/home.js';
import { applyOnce } from '../../node/scores/receipts.js';
import { ScoresFileRows } from '../../node/scores/rows.js';
import { readScoresText } from '../../node/scores/store.js';
import { LOCAL_KEY, LOCAL_SYNC_PATHS } from '../../player/sync/local.js';
import { deviceRows, migrateAll } from '../../player/sync/rows.js';
import {
  API_HEADER,
  CHANGES_FORMAT,
  checkChange,
  MAX_CHANGES_A_REQUEST,
  MAX_REQUEST_BYTES,
  SCORES_PATH,
  type Change,
} from '../../scores/changes.js';
import { CONTENT_POLICY, safetyHeaders } from '../files.js';
import { isAccountKey, isOwnSocket } from './own-account.js';
import { RowsServer } from './rows-server.js';

const SCORES_URL = `/${SCORES_PATH}`;
const OWN_HOST = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;
const HEADERS = safetyHeaders(CONTENT_POLICY);
const STATUSES: Record<string, number> = {
  'bad-request': 400,
  'wrong-host': 403,
  'wrong-origin': 403,
  'not-shared': 403,
  'not-found': 404,
  'wrong-method': 405,
  'request-too-large': 413,
  'wrong-type': 415,
  'newer-format': 409,
  'too-many': 409,
  'too-large': 409,
  busy: 503,
  unwritable: 507,
};

const REQUEST = plainDocument(
  'request',
  v.object({ changes: v.pipe(v.array(v.unknown()), v.maxLength(MAX_CHANGES_A_REQUEST)) }),
);

function refuse(code: string, message: string): never {
  throw new FailureError({ code, message });
}

function wellFormed<T>(result: Result<T>): T {
  return result.ok ? result.value : refuse('bad-request', result.error.message);
}

function checkIsOwnPage({ host = '', origin }: IncomingHttpHeaders): void {
  // A web page can point a name of its own at this machine, but cannot then send our host name.
  if (!OWN_HOST.test(host))
    refuse('wrong-host', `tiltsow answers only at localhost and 127.0.0.1, not at ${quote(host)}.`);
  if (origin !== undefined && origin !== `http://${host.toLowerCase()}`)
    refuse('wrong-origin', `tiltsow answers only its own pages, not one from ${quote(origin)}.`);
}

/** Refuses a day such as 31 February, which `checkChange` accepts because old files may hold one. */
function readChange(data: unknown): Change {
  const change = wellFormed(checkChange(data));
  const wrong = (data as Change).entries.find(
    ({ date }, index) => !change.entries[index]!.date.startsWith(date.slice(0, 10)),
  );
  if (wrong)
    refuse('bad-request', `Change ${change.id}: there is no such day as ${quote(wrong.date)}.`);
  return change;
}

async function readBody(request: HonoRequest): Promise<string> {
  // No other site's form can send this type, and its scripts would have to ask first.
  if (!/^application\/json\b/i.test(request.header('content-type') ?? ''))
    refuse('wrong-type', 'Send changes as application/json.');
  const body = Buffer.from(await request.arrayBuffer());
  if (!isUtf8(body)) refuse('bad-request', 'The request is not valid UTF-8.');
  return body.toString();
}

async function readChanges(request: HonoRequest): Promise<Change[]> {
  return wellFormed(parseDocument(REQUEST, await readBody(request))).changes.map(readChange);
}

async function readAs<T>(shape: v.GenericSchema<unknown, T>, request: HonoRequest): Promise<T> {
  const data = wellFormed(parseJson(await readBody(request), 'request'));
  return wellFormed(checkShape(shape, data, 'request'));
}

async function sendScores(knownEtag?: string): Promise<Response> {
  const text = await readScoresText();
  const etag = `"${createHash('sha1').update(text).digest('base64url')}"`;
  const headers = {
    'content-type': 'text/plain; charset=utf-8',
    'cache-control': 'no-store',
    etag,
  };
  return new Response(etag === knownEtag ? null : text, {
    status: etag === knownEtag ? 304 : 200,
    headers,
  });
}

function refusalOf(error: unknown): {
  status: number;
  headers: Record<string, string>;
  body: string;
} {
  const code = error instanceof FailureError ? error.code : 'internal';
  return {
    status: STATUSES[code] ?? 500,
    headers: { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' },
    body: `${JSON.stringify({ error: { code, message: messageOf(error) } })}\n`,
  };
}

function tooLarge(): never {
  refuse(
    'request-too-large',
    `The request is over the limit of ${MAX_REQUEST_BYTES / 2 ** 20} MB.`,
  );
}

export interface LocalOptions {
  /** Unless this is false, browsers share every profile with the data folder, and not only the scores. */
  readonly share?: boolean;
}

function keyIn({ url }: IncomingMessage): string | undefined {
  return new URL(url!, 'http://localhost').searchParams.get(LOCAL_KEY) ?? undefined;
}

function apiOf({ share = true }: LocalOptions): Hono<{ Bindings: HttpBindings }> {
  const limited = bodyLimit({ maxSize: MAX_REQUEST_BYTES, onError: tooLarge });
  const scores = new RowsServer(new ScoresFileRows());
  let shared: RowsServer | undefined;
  const isSharedWith = ({ incoming }: HttpBindings): boolean =>
    share && (isOwnSocket(incoming.socket) || isAccountKey(keyIn(incoming)));
  const rows = (caller: HttpBindings): RowsServer => {
    if (!isSharedWith(caller))
      refuse(
        'not-shared',
        `This server shares only the high scores${share ? ' with other accounts' : ''}.`,
      );
    if (shared) return shared;
    const home = dataHome();
    migrateAll(home);
    return (shared = new RowsServer(deviceRows(home)));
  };
  const { scores: scoresPath, rows: rowsPath } = LOCAL_SYNC_PATHS;
  return new Hono<{ Bindings: HttpBindings }>()
    .get(SCORES_URL, ({ req }) => sendScores(req.header('if-none-match')))
    .post(limited, async ({ req }) => {
      await applyOnce(await readChanges(req));
      return sendScores();
    })
    .all(({ env }) => {
      env.outgoing.setHeader('allow', 'GET, HEAD, POST');
      return refuse('wrong-method', 'The scores take GET and POST.');
    })
    .post(`/${scoresPath}`, limited, async ({ req, json }) =>
      json(await scores.answer(await readAs(SYNC_REQUEST, req))),
    )
    .get(`/${rowsPath}`, ({ body, env, json }) => (isSharedWith(env) ? json({}) : body(null, 204)))
    .post(limited, async ({ env, req, json }) =>
      json(await rows(env).answer(await readAs(SYNC_REQUEST, req))),
    )
    .post(`/${rowsPath}/wait`, limited, async ({ env, req, json }) =>
      json(await rows(env).wait(await readAs(SYNC_WAIT, req), req.raw.signal)),
    )
    .notFound(() => refuse('not-found', 'There is no such route.'))
    .onError((error) => {
      const { body, ...init } = refusalOf(error);
      return new Response(body, init);
    });
}

/** Whether a request is for the scores or for a sync. */
export const isForApi = ({ url = '' }: IncomingMessage): boolean =>
  url.split('?')[0] === SCORES_URL || url.startsWith('/api/sync/');

/** Answers the routes of the data folder, and leaves every other path to `files`. */
export function localRoutes(files?: RequestListener, options: LocalOptions = {}): RequestListener {
  const answerApi = getRequestListener(apiOf(options).fetch);
  return (request, response) => {
    response.setHeaders(HEADERS);
    if (isForApi(request)) response.setHeader(API_HEADER, CHANGES_FORMAT);
    try {
      checkIsOwnPage(request.headers);
      if (isForApi(request)) void answerApi(request, response);
      else files?.(request, response);
    } catch (error) {
      const { status, headers, body } = refusalOf(error);
      response.writeHead(status, headers).end(body);
    }
  };
}
