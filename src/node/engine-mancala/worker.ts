// The worker thread that runs the Mancala engine.
import { setImmediate, setTimeout } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { messageOf } from '../../core/result.js';
import { EngineHost } from '../../engines/mancala/host.js';
import type { RemoteHost } from '../../engines/mancala/remote.js';
import { TABLE_SIZES } from '../../engines/mancala/solver.js';
import { readBook } from './book-file.js';
import { layerCache } from './layer-cache.js';

/** A call of one of the host's methods. */
export interface Call {
  readonly method: keyof RemoteHost;
  readonly id: number;
  readonly request?: unknown;
}

/** The answer to every call but `cancel`. */
export type Reply = { readonly id: number } & ({ value: unknown } | { error: string });

const host = new EngineHost({
  sizes: TABLE_SIZES.large,
  cache: layerCache(),
  now: () => performance.now(),
  pause: (ms) => (ms > 0 ? setTimeout(ms) : setImmediate()),
  loadBook() {
    const book = readBook();
    return Promise.resolve(book.ok ? book.value : undefined);
  },
});

function reply(message: Reply): void {
  parentPort?.postMessage(message);
}

parentPort?.on('message', ({ method, id, request }: Call) => {
  if (method === 'cancel') return host.cancel(id);
  host[method](id, request as never).then(
    (value) => reply({ id, value }),
    (error: unknown) => reply({ id, error: messageOf(error) }),
  );
});
