// The caller's end of an engine in a worker, whichever way messages travel.
import type { EngineHost } from './host.js';
import type { WarmableEngine } from './service.js';

/** An `EngineHost` in a worker. */
export type RemoteHost = Pick<EngineHost, 'move' | 'analyse' | 'warmUp'> & {
  cancel(id: number): unknown;
};

/** A running worker. */
export interface Connection {
  readonly host: RemoteHost;
  stop(): void;
}

/**
 * An engine whose worker starts at the first request. If the worker fails, `connect`'s argument
 * rejects the open requests, and the next request starts another.
 */
export function remoteEngine(
  connect: (onFailure: (error: Error) => void) => Connection,
): WarmableEngine {
  const open = new Set<(reason: unknown) => void>();
  let connection: Connection | undefined;
  let closed = false;
  let lastId = 0;

  function disconnect(error: Error): void {
    connection?.stop();
    connection = undefined;
    for (const reject of open) reject(error);
  }

  async function ask<T>(
    send: (host: RemoteHost, id: number) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    signal?.throwIfAborted();
    if (closed) throw new Error('The Mancala engine is closed.');
    const { host } = (connection ??= connect(disconnect));
    const id = ++lastId;
    let reject!: (reason: unknown) => void;
    const failure = new Promise<never>((_, fail) => (reject = fail));
    const abort = (): void => {
      host.cancel(id);
      reject(signal?.reason);
    };
    open.add(reject);
    signal?.addEventListener('abort', abort);
    try {
      return await Promise.race([failure, send(host, id)]);
    } finally {
      open.delete(reject);
      signal?.removeEventListener('abort', abort);
    }
  }

  return {
    move: (request, signal) => ask((host, id) => host.move(id, request), signal),
    analyse: (request, signal) => ask((host, id) => host.analyse(id, request), signal),
    warmUp: (rules) => ask((host, id) => host.warmUp(id, rules)),
    close() {
      closed = true;
      disconnect(new Error('The Mancala engine is closed.'));
    },
  };
}
