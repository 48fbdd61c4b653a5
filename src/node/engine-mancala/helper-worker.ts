// A thread that joins in the proofs of a solver on another.
import { workerData } from 'node:worker_threads';
import { expose } from 'comlink/dist/esm/comlink.mjs';
import {
  HelpingSolver,
  type ProofRequest,
  type SharedMemory,
} from '../../engines/mancala/parallel-solver.js';
import { finish } from '../../engines/mancala/work.js';
import type { Rules } from '../../games/mancala/rules.js';
import { PARENT } from '../threads/inside.js';
import { layerCache } from './files.js';

export interface HelperData {
  readonly rules: Rules;
  readonly memory: SharedMemory;
  readonly cacheFolder: string;
}

const { rules, memory, cacheFolder } = workerData as HelperData;
const solver = new HelpingSolver(rules, memory, layerCache(cacheFolder));
const api = { help: (request: ProofRequest): void => finish(solver.help(request)) };

export type HelperApi = typeof api;

expose(api, PARENT);
