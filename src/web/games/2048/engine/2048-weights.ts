// Downloads the 2048 weights, and gives up on a connection that has gone silent.
import * as say from '../../../../messages/compiled/engine-2048.js';
import { fail, type Result } from '../../../../core/result.js';
import { MAX_WEIGHTS_BYTES } from '../../../../games/2048/engine/network/weights-file.js';
import { readNetworks, type Networks } from '../../../../games/2048/engine/networks.js';
import { sealedLength } from '../../../../core/sealed-file.js';
import type { ProgressListener } from '../../../../games/2048/engine/service.js';

/** A slow download may take any time, for as long as its bytes keep coming. */
const LONGEST_SILENCE_MS = 15_000;

/** Frees a buffer now, where the browser can. A worker may go for long without collecting garbage. */
function release({ buffer }: Uint8Array): void {
  (buffer as { transfer?: (length: number) => unknown }).transfer?.(0);
}

async function receive(
  response: Response,
  onProgress: ProgressListener,
): Promise<Result<Networks>> {
  if (!response.ok || !response.body) {
    return fail('unreadable', say.weightsMissing({ status: String(response.status) }));
  }
  const bytes = new Uint8Array(MAX_WEIGHTS_BYTES);
  const reader = response.body.getReader();
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (received + part.value.length > bytes.length) {
      await reader.cancel();
      return fail('too-large', say.weightsDamaged);
    }
    bytes.set(part.value, received);
    received += part.value.length;
    if (part.value.length === part.value.buffer.byteLength) release(part.value);
    // The file states its own length; Content-Length is absent or wrong when a host compresses.
    const fraction = received / sealedLength(bytes);
    if (fraction < 1) onProgress(fraction);
  }
  const network = readNetworks(bytes.subarray(0, received));
  release(bytes);
  return network.ok ? network : fail(network.error.code, say.weightsDamaged);
}

export async function downloadWeights(
  url: string,
  cache: RequestCache,
  onProgress: ProgressListener,
): Promise<Result<Networks>> {
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hear: ProgressListener = (fraction) => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), LONGEST_SILENCE_MS);
    onProgress(fraction);
  };
  hear(0);
  try {
    return await receive(await fetch(url, { cache, signal: stalled.signal }), hear);
  } catch {
    return fail(
      'unreadable',
      stalled.signal.aborted ? say.weightsStalled : say.weightsNotDownloaded,
    );
  } finally {
    clearTimeout(timer);
  }
}
