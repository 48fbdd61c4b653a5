// The caller's side of the service, whatever kind of worker is behind it.
import type { EngineHost } from './host.js';
import type { Engine2048, Judgement } from './service.js';

/** A host in another thread. */
export type RemoteHost = {
  [Name in keyof EngineHost]: (
    ...args: Parameters<EngineHost[Name]>
  ) => Promise<Awaited<ReturnType<EngineHost[Name]>>>;
};

/** A long batch goes in parts, so that it can be cancelled and other requests get a turn. */
const MOVES_PER_REQUEST = 32;

/** Settles as `work` does, unless the signal aborts first. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** The service over `host`. Aborting `life`, as `close` does, rejects every request from then on. */
export function createEngineClient(host: RemoteHost, life: AbortController): Engine2048 {
  let queue: Promise<unknown> = Promise.resolve();

  /** Requests wait here, not in the worker, so that one aborted meanwhile is never searched. */
  function inTurn<T>(send: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    const answer = queue.then(() => {
      signal?.throwIfAborted();
      life.signal.throwIfAborted();
      return unlessAborted(send(), life.signal);
    });
    queue = answer.catch(() => {});
    return unlessAborted(answer, signal);
  }

  return {
    advise: (grid, budget, signal) => inTurn(() => host.advise(grid, budget), signal),
    async judge(moves, depth, signal) {
      if (moves[0]) {
        await unlessAborted(unlessAborted(host.settle(moves[0].grid.length), life.signal), signal);
      }
      const judgements: Judgement[] = [];
      for (let first = 0; first < moves.length; first += MOVES_PER_REQUEST) {
        const part = moves.slice(first, first + MOVES_PER_REQUEST);
        judgements.push(...(await inTurn(() => host.judge(part, depth), signal)));
      }
      return judgements;
    },
    async load(size, onProgress) {
      const isLoaded = await unlessAborted(host.load(size, onProgress), life.signal);
      if (isLoaded) onProgress?.(1);
      return isLoaded;
    },
    close: () => life.abort(new Error('The 2048 engine was closed.')),
  };
}
