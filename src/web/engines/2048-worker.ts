// The web worker that runs the 2048 engine, and downloads its weights when they are first needed.
import { expose } from 'comlink';
import type { Result } from '../../core/result.js';
import {
  createEngineHost,
  type EngineHost,
  type ProgressListener,
} from '../../engines/2048/host.js';
import type { Network } from '../../engines/2048/network/weights-file.js';
import { downloadWeights } from './2048-weights.js';

let weightsUrl = '';
/** After a failure, the browser's cached copy may be what is wrong. */
let cache: RequestCache = 'default';

async function fetchNetwork(onProgress: ProgressListener): Promise<Result<Network>> {
  const network = await downloadWeights(weightsUrl, cache, onProgress);
  if (!network.ok) cache = 'reload';
  return network;
}

/** The host, and where it finds the weights: a worker cannot see the page's address. */
export interface WorkerApi extends EngineHost {
  setWeightsUrl(url: string): void;
}

expose({
  ...createEngineHost(fetchNetwork, () => performance.now()),
  setWeightsUrl(url) {
    weightsUrl = url;
  },
} satisfies WorkerApi);
