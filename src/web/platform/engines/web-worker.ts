// The worker client, on a web worker.
import { workerClient, type WorkerClient } from '../../../core/workers/client.js';

/** `start` names the worker by the page's address, which it needs for its files and cannot see. */
export function webWorkerClient<Api>(
  title: string,
  start: (name: string) => Worker,
): WorkerClient<Api> {
  return workerClient(title, (onDeath) => {
    const worker = start(document.baseURI);
    worker.onerror = () =>
      onDeath(new Error(`The ${title} could not be loaded. Check the connection.`));
    return { endpoint: worker, stop: () => worker.terminate() };
  });
}
