// Calling a worker's methods as if they were local, in the browser and in Node.
import { expose, wrap, type Endpoint, type Remote } from 'comlink/dist/esm/comlink.mjs';
import type { ClientEnd, SentArgument, WorkerEnd } from './answer.js';

export interface StartedWorker {
  readonly endpoint: Endpoint;
  onBusy?(isBusy: boolean): void;
  stop(): void;
}

/**
 * Among a call's arguments may be one `AbortSignal` and one listener. An aborted call rejects at
 * once, and the signal that the worker's method was given aborts too.
 */
export type WorkerClient<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Promise<Awaited<Answer>>
    : never;
} & {
  /** Ends the worker. Waiting and later calls reject. */
  close(): void;
};

interface WaitingCall {
  readonly reject: (reason: unknown) => void;
  readonly listener: ((value: unknown) => void) | undefined;
}

function sendable(value: unknown): SentArgument {
  if (value instanceof AbortSignal) return 'signal';
  return typeof value === 'function' ? 'listener' : { value };
}

/** The first call starts the worker. If it dies, waiting calls reject, and the next starts another. */
export function workerClient<Api>(
  title: string,
  start: (onDeath: (error: Error) => void) => StartedWorker,
): WorkerClient<Api> {
  const waiting = new Map<number, WaitingCall>();
  let running: { worker: StartedWorker; remote: Remote<WorkerEnd> } | undefined;
  let closed: Error | undefined;
  let lastId = 0;

  function stop(reason: Error): void {
    running?.worker.stop();
    running = undefined;
    for (const { reject } of waiting.values()) reject(reason);
  }

  function connect(): NonNullable<typeof running> {
    // A worker may report its failure twice, and another may have replaced it by the second time.
    const worker = start((error) => running?.worker === worker && stop(error));
    const hear: ClientEnd = (id, value) => waiting.get(id)?.listener?.(value);
    expose(hear, worker.endpoint);
    return { worker, remote: wrap(worker.endpoint) };
  }

  async function call(method: string, args: unknown[]): Promise<unknown> {
    const signal = args.find((arg) => arg instanceof AbortSignal);
    const listener = args.find((arg) => typeof arg === 'function') as WaitingCall['listener'];
    signal?.throwIfAborted();
    if (closed) throw closed;
    const { worker, remote } = (running ??= connect());
    const id = ++lastId;
    const abort = (): void => {
      void remote.abort(id);
      waiting.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener('abort', abort);
    worker.onBusy?.(true);
    try {
      return await new Promise((resolve, reject) => {
        waiting.set(id, { reject, listener });
        remote.call(id, method, args.map(sendable)).then(resolve, reject);
      });
    } finally {
      signal?.removeEventListener('abort', abort);
      waiting.delete(id);
      running?.worker.onBusy?.(waiting.size > 0);
    }
  }

  const close = (): void => stop((closed = new Error(`The ${title} is closed.`)));
  return new Proxy({} as WorkerClient<Api>, {
    get(_, name) {
      // If the client had a `then`, it would be mistaken for a promise.
      if (name === 'then' || typeof name === 'symbol') return undefined;
      return name === 'close' ? close : (...args: unknown[]) => call(name, args);
    },
  });
}
