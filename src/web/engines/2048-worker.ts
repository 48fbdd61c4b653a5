// The web worker that runs the 2048 engine, and downloads its weights when they are first needed.
import { expose } from 'comlink';
import { fail, type Result } from '../../core/result.js';
import {
  createEngineHost,
  type EngineHost,
  type ProgressListener,
} from '../../engines/2048/host.js';
import {
  MAX_WEIGHTS_BYTES,
  readWeights,
  type Network,
} from '../../engines/2048/network/weights-file.js';
import { sealedLength } from '../../engines/2048/sealed-file.js';

let weightsUrl = '';
/** After a failure, the browser's cached copy may be what is wrong. */
let cache: RequestCache = 'default';

/** Frees a buffer now, where the browser can. A worker may go for long without collecting garbage. */
function release({ buffer }: Uint8Array): void {
  (buffer as { transfer?: (length: number) => unknown }).transfer?.(0);
}

async function download(onProgress: ProgressListener): Promise<Result<Network>> {
  const response = await fetch(weightsUrl, { cache });
  if (!response.ok || !response.body) {
    return fail('unreadable', `The weights file is missing (HTTP ${response.status}).`);
  }
  const bytes = new Uint8Array(MAX_WEIGHTS_BYTES);
  const reader = response.body.getReader();
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (received + part.value.length > bytes.length) {
      await reader.cancel();
      return fail('too-large', 'The weights file is damaged: it is too large.');
    }
    bytes.set(part.value, received);
    received += part.value.length;
    if (part.value.length === part.value.buffer.byteLength) release(part.value);
    // The file states its own length; Content-Length is absent or wrong when a host compresses.
    const fraction = received / sealedLength(bytes);
    if (fraction < 1) onProgress(fraction);
  }
  const network = readWeights(bytes.subarray(0, received));
  release(bytes);
  return network;
}

async function fetchNetwork(onProgress: ProgressListener): Promise<Result<Network>> {
  onProgress(0);
  const network = await download(onProgress).catch(() =>
    fail('unreadable', 'The weights file could not be downloaded.'),
  );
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
