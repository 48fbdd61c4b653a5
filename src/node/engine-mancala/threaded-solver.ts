// A solver on the calling thread that starts more threads once it has enough work for them.
import { createRequire } from 'node:module';
import type { Worker } from 'node:worker_threads';
import type * as Comlink from 'comlink';
import type NodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { messageOf } from '../../core/result.js';
import type { Solver, TableSizes } from '../../engines/mancala/solver.js';
import { teamMemory } from '../../engines/mancala/team/memory.js';
import { LeadingSolver, type Helper } from '../../engines/mancala/team/solvers.js';
import type { Rules } from '../../games/mancala/rules.js';
import { SMALL_HEAP, startThread } from '../threads/start.js';
import type { HelperApi, HelperData } from './helper-worker.js';
import { layerCache } from './files.js';

/** A proof pauses every few milliseconds, and a thread takes about this many pauses to get going. */
const PAUSES_ALONE = 20;
/** Starting a thread holds up this one, so on many cores they start one by one. */
const PAUSES_A_THREAD = 2;

/** The most memory and threads that a solver may use. */
export interface ThreadOptions {
  readonly sizes: TableSizes;
  /** The most threads to use, this one included. */
  readonly jobs: number;
  readonly cacheFolder: string;
  readonly warn?: ((message: string) => void) | undefined;
}

/** Its threads sleep between proofs, and do not keep the process alive. */
export interface ThreadedSolver {
  readonly solver: Solver;
  /** The threads started so far, besides this one. */
  readonly workers: readonly Worker[];
}

/**
 * Not a worker client, as a helper is never waited for or restarted. Most runs start no thread, so
 * comlink is loaded here; `import()` would wait for the proof to end.
 */
function connect(worker: Worker): Comlink.Remote<HelperApi> {
  const require = createRequire(import.meta.url);
  const { wrap } = require('comlink') as typeof Comlink;
  const nodeEndpoint = require('comlink/dist/umd/node-adapter.js') as typeof NodeEndpoint;
  return wrap(nodeEndpoint(worker));
}

export function threadedSolver(
  rules: Rules,
  { sizes, jobs, cacheFolder, warn }: ThreadOptions,
): ThreadedSolver {
  const memory = teamMemory(sizes);
  const workers: Worker[] = [];
  const helpers: Helper[] = [];
  let pauses = 0;
  let hasFailed = false;

  function fail(error: unknown): void {
    if (!hasFailed) warn?.(`A solver thread failed (${messageOf(error)}). Going on without it.`);
    hasFailed = true;
  }

  function addHelper(): void {
    const workerData: HelperData = { rules, memory, cacheFolder };
    const worker = startThread('engine-mancala/helper-worker', { ...SMALL_HEAP, workerData });
    worker.on('error', fail);
    const remote = connect(worker);
    worker.unref();
    workers.push(worker);
    helpers.push((request) => void remote.help(request).catch(fail));
  }

  function recruit(): readonly Helper[] {
    const isDue = ++pauses >= PAUSES_ALONE + PAUSES_A_THREAD * helpers.length;
    try {
      if (isDue && !hasFailed && helpers.length < jobs - 1) addHelper();
    } catch (error) {
      fail(error);
    }
    return helpers;
  }

  const solver = new LeadingSolver(rules, memory, recruit, { cache: layerCache(cacheFolder) });
  return { solver, workers };
}
