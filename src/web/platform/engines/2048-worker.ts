// The web worker that runs the 2048 engine, and downloads its weights when they are first needed.
import { expose } from 'comlink';
import type { Result } from '../../../core/result.js';
import {
  createEngineHost,
  type EngineHost,
  type ProgressListener,
} from '../../../engines/2048/host.js';
import type { Networks } from '../../../engines/2048/networks.js';
import { SHIPPED_WEIGHTS } from '../../../engines/2048/service.js';
import { downloadWeights } from './2048-weights.js';

let baseUrl = '';
/** After a failure, the browser's cached copy may be what is wrong. */
let cache: RequestCache = 'default';

async function fetchNetwork(size: number, onProgress: ProgressListener): Promise<Result<Networks>> {
  const { href } = new URL(SHIPPED_WEIGHTS[size]!, baseUrl);
  const network = await downloadWeights(href, cache, onProgress);
  if (!network.ok) cache = 'reload';
  return network;
}

/** The host, and where it finds the weights: a worker cannot see the page's address. */
export interface WorkerApi extends EngineHost {
  setBaseUrl(url: string): void;
}

expose({
  ...createEngineHost(fetchNetwork, () => performance.now()),
  setBaseUrl(url) {
    baseUrl = url;
  },
} satisfies WorkerApi);
