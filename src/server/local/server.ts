// The local server: the built app and the data folder, on loopback only.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { ignoring } from '../../node/disk-errors.js';
import { markedAsLocal } from '../../player/sync/local.js';
import { API_HEADER, SCORES_PATH } from '../../scores/changes.js';
import { filesIn } from '../files.js';
import { localRoutes, type LocalOptions } from './routes.js';

export interface RunningServer {
  readonly port: number;
  /** Stops listening and drops every connection. */
  close(): Promise<unknown>;
}

/** The app's files, with the mark by which its page knows that it can sync. */
function markedFiles(folder: string): RequestListener {
  const files = filesIn(folder);
  return (request, response) => {
    const isPage =
      /^\/(index\.html)?(\?|$)/.test(request.url!) && /^(GET|HEAD)$/.test(request.method!);
    const page =
      isPage && ignoring(['ENOENT'], () => readFileSync(join(folder, 'index.html'), 'utf8'));
    if (!page) return files(request, response);
    response.setHeader('cache-control', 'no-cache');
    response.setHeader('content-type', 'text/html; charset=utf-8').end(markedAsLocal(page));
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
export async function startServer(
  folder: string,
  wanted: number,
  options: LocalOptions = {},
): Promise<RunningServer> {
  const listener = localRoutes(markedFiles(folder), options);
  const first = await listen(listener, wanted, '127.0.0.1');
  const { port } = first.address() as AddressInfo;
  const servers = [first];
  try {
    // Where there is IPv6, `localhost` means this address first.
    servers.push(await listen(listener, port, '::1'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') {
      await stop(first);
      if (wanted === 0) return startServer(folder, 0, options);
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
