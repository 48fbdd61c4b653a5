// The local server: the built app and the scores, on loopback only.
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { CONTENT_POLICY } from './content-policy.js';
import { messageOf } from '../core/result.js';
import { API_HEADER, SCORES_PATH } from '../scores/changes.js';
import { refuse, whyForeign } from './guards.js';
import { scoresApi } from './scores-api.js';

const HEADERS = new Map([
  ['content-security-policy', `${CONTENT_POLICY}; frame-ancestors 'none'`],
  ['cross-origin-resource-policy', 'same-origin'],
  ['referrer-policy', 'no-referrer'],
  ['x-content-type-options', 'nosniff'],
]);
const HASHED_FILE = /^\/assets\/[^/]+-[\w-]{8}\.\w+$/;

export interface RunningServer {
  readonly port: number;
  /** Stops listening and drops every connection. */
  close(): Promise<unknown>;
}

function handler(folder: string): RequestListener {
  const api = scoresApi();
  const files = sirv(folder, {
    // Looks at the disk for each request, so that a rebuild needs no restart.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders(response, path) {
      if (HASHED_FILE.test(path))
        response.setHeader('cache-control', 'max-age=31536000, immutable');
    },
  });
  return (request, response) => {
    response.setHeaders(HEADERS);
    api(request, response, () => {
      const foreign = whyForeign(request);
      if (foreign) return refuse(response, foreign);
      if (request.method !== 'GET' && request.method !== 'HEAD') {
        response.setHeader('allow', 'GET, HEAD');
        return refuse(response, { code: 'wrong-method', message: 'Files can only be read.' });
      }
      // The app needs no ranges, and sirv throws on a backward one.
      delete request.headers.range;
      try {
        files(request, response, () =>
          refuse(response, { code: 'not-found', message: 'There is no such file.' }),
        );
      } catch (error) {
        refuse(response, { code: 'internal', message: messageOf(error) });
      }
    });
  };
}

async function listen(listener: RequestListener, port: number, host: string): Promise<Server> {
  const server = createServer(listener).listen(port, host);
  await once(server, 'listening');
  return server;
}

async function stop(server: Server): Promise<void> {
  server.close().closeAllConnections();
  await once(server, 'close');
}

/** Serves `folder` and the scores; port 0 picks a free one. Rejects with the system's error. */
export async function startServer(folder: string, wanted: number): Promise<RunningServer> {
  const listener = handler(folder);
  const first = await listen(listener, wanted, '127.0.0.1');
  const { port } = first.address() as AddressInfo;
  const servers = [first];
  try {
    // Where there is IPv6, `localhost` means this address first.
    servers.push(await listen(listener, port, '::1'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') {
      await stop(first);
      if (wanted === 0) return startServer(folder, 0);
      throw error;
    }
  }
  return { port, close: () => Promise.all(servers.map(stop)) };
}

/** True when the program on a port of this machine is tiltsow. */
export async function isTiltsowAt(port: number): Promise<boolean> {
  try {
    const { headers } = await fetch(`http://127.0.0.1:${port}/${SCORES_PATH}`, {
      method: 'HEAD',
      redirect: 'manual',
      signal: AbortSignal.timeout(3000),
    });
    return headers.has(API_HEADER);
  } catch {
    return false;
  }
}
