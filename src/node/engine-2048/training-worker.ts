// A worker thread that trains the shared tables.
import { workerData } from 'node:worker_threads';
import { createDice } from '../../core/random.js';
import { createLearner } from '../../engines/2048/training/learner.js';
import { answerCalls } from './threads.js';

/** What the thread is started with. */
export interface TrainingSetup {
  readonly memory: WebAssembly.Memory;
  readonly thread: number;
  readonly seed: string;
}

const { memory, thread, seed } = workerData as TrainingSetup;
const api = { learn: createLearner(memory, thread, createDice(seed)) };

/** What the thread can be asked. */
export type TrainingApi = typeof api;

answerCalls(api);
