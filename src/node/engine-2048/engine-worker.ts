// A worker thread that gives hints and judges moves.
import { workerData } from 'node:worker_threads';
import { createEngineHost } from '../../engines/2048/host.js';
import { loadNetworks, shippedWeights } from './files.js';
import { answerCalls } from './threads.js';

const weightsFile = workerData as string | undefined;

answerCalls(
  createEngineHost(
    (size) => loadNetworks(weightsFile ?? shippedWeights(size)),
    () => performance.now(),
  ),
);
