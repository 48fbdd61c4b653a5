// The solver of commands and tools. It runs on the calling thread, with the cached tables and the
// book, and starts more threads once it has enough work for them.
import { createRequire } from 'node:module';
import type { Worker } from 'node:worker_threads';
import type * as Comlink from 'comlink';
import type NodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { messageOf } from '../../../core/result.js';
import { isBookRules } from '../engine/book.js';
import { Solver, SolverTables, TABLE_SIZES, type TableSizes } from '../engine/solver.js';
import { LeadingSolver, sharedMemory, type Helper } from '../engine/parallel-solver.js';
import type { Rules } from '../rules/rules.js';
import { cacheFolder } from '../../../node/paths.js';
import { SMALL_HEAP, startThread } from '../../../node/threads/start.js';
import { layerCache, readBook } from './files.js';
import type { HelperApi, HelperData } from './helper-worker.js';

/** A proof pauses every few milliseconds, and a thread takes about this many pauses to get going. */
const PAUSES_ALONE = 20;
/** Starting a thread holds up this one, so on many cores they start one by one. */
const PAUSES_A_THREAD = 2;

/** The tables and threads that a solver may use. */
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
 * This is not the shared worker client, because a helper is never waited for or restarted. Most runs
 * start no thread, so comlink is loaded only now, by `require`: `import()` would wait for the proof.
 */
function connect(worker: Worker): Comlink.Remote<HelperApi> {
  const require = createRequire(import.meta.url);
  const { wrap } = require('comlink') as typeof Comlink;
  const nodeEndpoint = require('comlink/dist/umd/node-adapter.js') as typeof NodeEndpoint;
  return wrap(nodeEndpoint(worker));
}

export function threadedSolver(
  rules: Rules,
  { sizes, jobs, cacheFolder: folder, warn }: ThreadOptions,
): ThreadedSolver {
  const memory = sharedMemory(sizes);
  const workers: Worker[] = [];
  const helpers: Helper[] = [];
  let pauses = 0;
  let hasFailed = false;

  function fail(error: unknown): void {
    if (!hasFailed) warn?.(`A solver thread failed (${messageOf(error)}). Going on without it.`);
    hasFailed = true;
  }

  function addHelper(): void {
    const workerData: HelperData = { rules, memory, cacheFolder: folder };
    const worker = startThread('games/mancala/node/helper-worker', { ...SMALL_HEAP, workerData });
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

  const solver = new LeadingSolver(rules, memory, recruit, { cache: layerCache(folder) });
  return { solver, workers };
}

export interface LocalOptions {
  readonly book?: boolean;
  /** The most threads to use, this one included. */
  readonly jobs?: number;
  readonly warn?: (message: string) => void;
}

/** Without a readable book or a thread the solver is slower but no less exact, and `warn` is told. */
export function localSolver(
  rules: Rules,
  { book = true, jobs = 1, warn }: LocalOptions = {},
): Solver {
  const solver =
    jobs > 1
      ? threadedSolver(rules, { sizes: TABLE_SIZES.large, jobs, cacheFolder: cacheFolder(), warn })
          .solver
      : new Solver(rules, new SolverTables(TABLE_SIZES.large), { cache: layerCache() });
  if (!book || !isBookRules(rules)) return solver;
  const read = readBook();
  if (read.ok) solver.useBook(read.value);
  else warn?.(`${read.error.message} Going on without it.`);
  return solver;
}
