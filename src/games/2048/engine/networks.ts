// The trained networks, one for each size that has one, and how their files are read.
import { ok, type Result } from '../../../core/result.js';
import { readWeights, type Network } from './network/weights-file.js';
import { isSmallWeights, readSmallWeights } from './small/weights-file.js';
import type { SmallNetwork } from './small/network.js';

/** They can be posted to another thread if they were read as `shared`. */
export interface Networks {
  /** For 4×4. */
  readonly network?: Network;
  /** For 3×3. */
  readonly small?: SmallNetwork;
}

export function covers({ network, small }: Networks, size: number): boolean {
  return Boolean(size === 4 ? network : size === 3 && small);
}

export function readNetworks(bytes: Uint8Array, shared = false): Result<Networks> {
  if (isSmallWeights(bytes)) {
    const small = readSmallWeights(bytes);
    return small.ok ? ok({ small: small.value }) : small;
  }
  const network = readWeights(bytes, shared);
  return network.ok ? ok({ network: network.value }) : network;
}
