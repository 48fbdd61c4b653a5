// A worker's end of the calls that a `WorkerClient` makes.
import { expose, wrap, type Endpoint } from 'comlink/dist/esm/comlink.mjs';

/** A signal or a function cannot be sent, so the worker puts one of its own in that place. */
export type SentArgument = { readonly value: unknown } | 'signal' | 'listener';

export interface WorkerEnd {
  call(id: number, method: string, args: readonly SentArgument[]): Promise<unknown>;
  abort(id: number): void;
}

/** Calls a listener. It shares the answers' channel, so no call arrives after its answer. */
export type ClientEnd = (id: number, value: unknown) => void;

export function answerCalls(api: object, endpoint: Endpoint): void {
  const methods = api as Record<string, (...args: unknown[]) => unknown>;
  const tell = wrap<ClientEnd>(endpoint);
  const running = new Map<number, AbortController>();
  const end: WorkerEnd = {
    async call(id, method, args) {
      const revive = (sent: SentArgument): unknown => {
        if (sent === 'listener') return (value: unknown) => void tell(id, value);
        if (sent === 'signal') return running.set(id, new AbortController()).get(id)!.signal;
        return sent.value;
      };
      try {
        return await methods[method]!(...args.map(revive));
      } finally {
        running.delete(id);
      }
    },
    abort: (id) => running.get(id)?.abort(),
  };
  expose(end, endpoint);
}
