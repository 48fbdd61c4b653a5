// The web worker that runs the 2048 engine, and downloads its weights when they are first needed.
import type { Result } from '../../../../core/result.js';
import type { Networks } from '../../../../games/2048/engine/networks.js';
import { createResponder2048 } from '../../../../games/2048/engine/responder.js';
import { SHIPPED_WEIGHTS, type ProgressListener } from '../../../../games/2048/engine/service.js';
import { answerCalls } from '../../../../core/workers/answer.js';
import { downloadWeights } from './2048-weights.js';
import { assetUrl, CLOCK, PAGE } from '../../../platform/engines/inside-worker.js';

/** After a failure, the browser's cached copy may be what is wrong. */
let cache: RequestCache = 'default';

async function fetchNetwork(size: number, onProgress: ProgressListener): Promise<Result<Networks>> {
  const network = await downloadWeights(assetUrl(SHIPPED_WEIGHTS[size]!), cache, onProgress);
  if (!network.ok) cache = 'reload';
  return network;
}

answerCalls(createResponder2048(fetchNetwork, CLOCK), PAGE);
