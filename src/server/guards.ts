// What the server refuses, and how it says so.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Failure } from '../core/result.js';
import { quote } from '../core/text.js';

const OWN_HOST = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;

const STATUSES: Record<string, number> = {
  'bad-request': 400,
  'wrong-host': 403,
  'wrong-origin': 403,
  'not-found': 404,
  'wrong-method': 405,
  'request-too-large': 413,
  'wrong-type': 415,
  'newer-format': 409,
  'too-many': 409,
  'too-large': 409,
  unwritable: 507,
};

export function refuse(response: ServerResponse, { code, message }: Failure): void {
  response.writeHead(STATUSES[code] ?? 500, {
    'content-type': 'application/json; charset=utf-8',
    'cache-control': 'no-store',
  });
  response.end(`${JSON.stringify({ error: { code, message } })}\n`);
}

export function whyForeign({ headers }: IncomingMessage): Failure | undefined {
  const { host = '', origin } = headers;
  // A web page can point a name of its own at this machine, but cannot then send our host name.
  if (!OWN_HOST.test(host)) {
    return {
      code: 'wrong-host',
      message: `tiltsow answers only at localhost and 127.0.0.1, not at ${quote(host)}.`,
    };
  }
  if (origin !== undefined && origin !== `http://${host.toLowerCase()}`) {
    return {
      code: 'wrong-origin',
      message: `tiltsow answers only its own pages, not one from ${quote(origin)}.`,
    };
  }
  return undefined;
}
