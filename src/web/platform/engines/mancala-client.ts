// The Mancala engine for the page, in a web worker.
import { wrap } from 'comlink';
import { BOOK_FILE } from '../../../engines/mancala/book.js';
import { remoteEngine, type RemoteHost } from '../../../engines/mancala/remote.js';
import type { WarmableEngine } from '../../../engines/mancala/service.js';
import type { MancalaWorkerApi } from './mancala-worker.js';

/** An engine that costs nothing until its first request. */
export function startMancalaEngine(): WarmableEngine {
  return remoteEngine((onFailure) => {
    const worker = new Worker(new URL('./mancala-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => onFailure(new Error('The Mancala engine could not be loaded.'));
    const api = wrap<MancalaWorkerApi>(worker);
    void api.setBookUrl(new URL(BOOK_FILE, document.baseURI).href);
    // Comlink follows a path of properties into the worker, which its types do not show.
    return { host: api.host as unknown as RemoteHost, stop: () => worker.terminate() };
  });
}
