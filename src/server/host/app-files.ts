// The app as a host serves it: marked as a host's, and allowed to open its socket.
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { HOST_MARKER } from '../../online/marker.js';
import { CONTENT_POLICY, filesIn, safetyHeaders } from '../files.js';
import { logFault, type Log } from './log.js';
import { TooManyRequests } from './rate-limits.js';
import { failureOf, refusalBody, statusOf } from './refusals.js';

const PAGE = /^\/(index\.html)?(\?|$)/;
const PLAIN_HOST = /^[a-z\d.-]+(:\d+)?$/i;
const POLICY_TAG = /<meta\s+http-equiv="Content-Security-Policy"[^>]*>/;

/** Some browsers do not count a socket as `'self'`. */
function policyAt(host = ''): string {
  const sockets = PLAIN_HOST.test(host) ? ` ws://${host} wss://${host}` : '';
  return `${CONTENT_POLICY}; connect-src 'self'${sockets}`;
}

/** The page's own policy would narrow the header's, so the marker takes its place. */
async function markedPage(folder: string): Promise<string> {
  const page = await readFile(join(folder, 'index.html'), 'utf8');
  return page.replace(POLICY_TAG, '').replace('</head>', `<meta name="${HOST_MARKER}" />$&`);
}

export function appFiles(
  folder: string,
  admit: (request: IncomingMessage) => Promise<void>,
  log: Log,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const files = filesIn(folder);
  return async (request, response) => {
    response.setHeaders(safetyHeaders(policyAt(request.headers.host)));
    try {
      await admit(request);
      const isRead = request.method === 'GET' || request.method === 'HEAD';
      if (!isRead || !PAGE.test(request.url!)) return files(request, response);
      const page = await markedPage(folder);
      response.setHeader('cache-control', 'no-cache');
      response.setHeader('content-type', 'text/html; charset=utf-8').end(page);
    } catch (error) {
      logFault(log, 'Sending the app')(error);
      const failure = failureOf(error);
      if (error instanceof TooManyRequests) response.setHeader('retry-after', error.seconds);
      const isForPerson = request.headers.accept?.includes('text/html');
      const type = isForPerson ? 'text/plain' : 'application/json';
      response.writeHead(statusOf(failure), { 'content-type': `${type}; charset=utf-8` });
      response.end(isForPerson ? failure.message : refusalBody(failure));
    }
  };
}
