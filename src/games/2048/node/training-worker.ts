// A worker thread that trains the shared tables.
import { workerData } from 'node:worker_threads';
import { createDice } from '../../../core/random.js';
import type { WeightMemory } from '../engine/network/kernel.js';
import { createTrainer } from '../engine/training/episodes.js';
import { answerCalls } from '../../../core/workers/answer.js';
import { PARENT } from '../../../node/threads/inside.js';

export interface TrainingSetup {
  readonly tables: WeightMemory;
  readonly thread: number;
  readonly seed: string;
}

const { tables, thread, seed } = workerData as TrainingSetup;
const api = { learn: createTrainer(tables, thread, createDice(seed)) };

export type TrainingApi = typeof api;

answerCalls(api, PARENT);
