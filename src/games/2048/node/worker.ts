// The worker thread that runs the 2048 engine.
import { workerData } from 'node:worker_threads';
import { createResponder2048 } from '../engine/responder.js';
import { answerCalls } from '../../../core/workers/answer.js';
import { CLOCK, PARENT } from '../../../node/threads/inside.js';
import { loadNetworks, shippedWeights } from './files.js';

const weightsFile = workerData as string | undefined;

answerCalls(
  createResponder2048((size) => loadNetworks(weightsFile ?? shippedWeights(size)), CLOCK),
  PARENT,
);
