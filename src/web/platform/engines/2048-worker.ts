// The web worker that runs the 2048 engine, and downloads its weights when they are first needed.
import type { Result } from '../../../core/result.js';
import type { Networks } from '../../../engines/2048/networks.js';
import { createResponder2048 } from '../../../engines/2048/responder.js';
import { SHIPPED_WEIGHTS, type ProgressListener } from '../../../engines/2048/service.js';
import { answerCalls } from '../../../workers/answer.js';
import { downloadWeights } from './2048-weights.js';
import { assetUrl, CLOCK, PAGE } from './inside-worker.js';

/** After a failure, the browser's cached copy may be what is wrong. */
let cache: RequestCache = 'default';

async function fetchNetwork(size: number, onProgress: ProgressListener): Promise<Result<Networks>> {
  const network = await downloadWeights(assetUrl(SHIPPED_WEIGHTS[size]!), cache, onProgress);
  if (!network.ok) cache = 'reload';
  return network;
}

answerCalls(createResponder2048(fetchNetwork, CLOCK), PAGE);
