// Reading the engine's binary files, with failures that name the file and the cause.
import { readFile, stat } from 'node:fs/promises';
import { fail, type Result } from '../../../core/result.js';
import { MAX_WEIGHTS_BYTES } from '../engine/network/weights-file.js';
import { readNetworks, type Networks } from '../engine/networks.js';
import { fallbackNote, hasNetwork, SHIPPED_WEIGHTS } from '../engine/service.js';
import { diskFailure } from '../../../node/disk-errors.js';
import { assetPath } from '../../../node/paths.js';

export async function readBinary<T>(
  file: string,
  maxBytes: number,
  parse: (bytes: Uint8Array) => Result<T>,
): Promise<Result<T>> {
  let bytes: Uint8Array;
  try {
    const stats = await stat(file);
    if (stats.size > maxBytes) {
      return fail('too-large', `${file} is over the limit of ${Math.round(maxBytes / 1e6)} MB.`);
    }
    if (!stats.isFile()) return fail('unreadable', `${file} cannot be read: it is not a file.`);
    bytes = await readFile(file);
  } catch (error) {
    return fail('unreadable', diskFailure('unreadable', `${file} cannot be read`, error).message);
  }
  const parsed = parse(bytes);
  return parsed.ok ? parsed : fail(parsed.error.code, `${file}: ${parsed.error.message}`);
}

export const shippedWeights = (size: number): string => assetPath(SHIPPED_WEIGHTS[size]!);

/** The network in a weights file. Threads can share it. */
export function loadNetworks(file: string): Promise<Result<Networks>> {
  return readBinary(file, MAX_WEIGHTS_BYTES, (bytes) => readNetworks(bytes, true));
}

/** The shipped network of a size, if it has one. If that fails to load, the note says why. */
export async function networksOrNote(size: number): Promise<Networks & { note?: string }> {
  if (!hasNetwork(size)) return {};
  const networks = await loadNetworks(shippedWeights(size));
  return networks.ok ? networks.value : { note: fallbackNote(networks.error.message) };
}
