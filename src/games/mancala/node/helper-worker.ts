// A thread that joins in the proofs of a solver on another.
import { workerData } from 'node:worker_threads';
import { expose } from 'comlink/dist/esm/comlink.mjs';
import { HelpingSolver, type ProofRequest, type SharedMemory } from '../engine/parallel-solver.js';
import { finish } from '../engine/work.js';
import type { Rules } from '../rules/rules.js';
import { PARENT } from '../../../node/threads/inside.js';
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
