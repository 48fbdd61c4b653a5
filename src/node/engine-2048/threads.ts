// Calling a worker thread's functions as if they were local and asynchronous.
import { join } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import { messageOf } from '../../core/result.js';
import { packageFolder } from '../paths.js';

type Functions<Api> = { [Name in keyof Api]: (...args: never[]) => unknown };
type Request = { id: number; name: string; args: unknown[] };
type Reply = { id: number; value: unknown } | { id: number; error: string };

/** A running worker. It keeps the process alive only while a call is waiting. */
export interface Thread<Api extends Functions<Api>> {
  call<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>>;
  /** Ends the worker; waiting and later calls reject. */
  close(): void;
}

/** Starts the built module `name` of this folder, which must call `answerCalls`. */
export function startThread<Api extends Functions<Api>>(
  name: string,
  workerData?: unknown,
): Thread<Api> {
  const file = join(packageFolder(), 'dist', 'src', 'node', 'engine-2048', `${name}.js`);
  const worker = new Worker(file, { workerData });
  const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  let lastId = 0;
  let ending: Error | undefined;

  function end(error: Error): void {
    ending ??= error;
    for (const call of waiting.values()) call.reject(ending);
    waiting.clear();
  }

  worker.on('error', end);
  worker.on('exit', () => end(new Error('The 2048 engine stopped.')));
  worker.on('message', (reply: Reply) => {
    const call = waiting.get(reply.id);
    waiting.delete(reply.id);
    if (waiting.size === 0) worker.unref();
    if ('error' in reply) call?.reject(new Error(reply.error));
    else call?.resolve(reply.value);
  });
  worker.unref();

  return {
    call: (name, ...args) =>
      new Promise((resolve, reject) => {
        if (ending) throw ending;
        worker.postMessage({ id: ++lastId, name, args } satisfies Request);
        waiting.set(lastId, { resolve, reject });
        worker.ref();
      }),
    close() {
      end(new Error('The 2048 engine was closed.'));
      void worker.terminate();
    },
  };
}

/** In a worker: runs the calls that its `Thread` makes. */
export function answerCalls<Api extends Functions<Api>>(api: Api): void {
  const port = parentPort!;
  async function answer({ id, name, args }: Request): Promise<Reply> {
    try {
      return { id, value: await api[name as keyof Api](...(args as never[])) };
    } catch (error) {
      return { id, error: messageOf(error) };
    }
  }
  port.on('message', (request: Request) => {
    void answer(request).then((reply) => port.postMessage(reply));
  });
}
