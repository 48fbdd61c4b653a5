// Reading the engine's binary files, with failures that name the file and the cause.
import { readFile, stat } from 'node:fs/promises';
import { fail, FailureError, type Result } from '../../core/result.js';
import {
  MAX_WEIGHTS_BYTES,
  readWeights,
  type Network,
} from '../../engines/2048/network/weights-file.js';
import { fallbackNote, SHIPPED_WEIGHTS } from '../../engines/2048/service.js';
import { diskFailure } from '../disk-errors.js';
import { assetPath } from '../paths.js';

/** Reads and parses a file of at most `maxBytes`. */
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

/** The network in a weights file, by default the shipped one. Threads can share it. */
export function loadNetwork(file = assetPath(SHIPPED_WEIGHTS)): Promise<Result<Network>> {
  return readBinary(file, MAX_WEIGHTS_BYTES, (bytes) => readWeights(bytes, true));
}

/**
 * The network for a command. A file that the user named must load. If the shipped one does not, the
 * note says why the heuristic stands in.
 */
export async function networkOrNote(file?: string): Promise<{ network?: Network; note?: string }> {
  const network = await loadNetwork(file);
  if (network.ok) return { network: network.value };
  if (file !== undefined) throw new FailureError(network.error);
  return { note: fallbackNote(network.error.message) };
}
