// The Oware engine's weights, as the package holds them.
import { readFileSync } from 'node:fs';
import { unwrap } from '../../../core/result.js';
import { diskFailure } from '../../../node/disk-errors.js';
import { assetPath } from '../../../node/paths.js';
import { OwareEngine, SHIPPED_WEIGHTS } from '../engine/engine.js';
import { readNetwork } from '../engine/network.js';

export function readShippedWeights(): Uint8Array {
  try {
    return readFileSync(assetPath(SHIPPED_WEIGHTS));
  } catch (error) {
    throw diskFailure('unreadable', 'The Oware engine’s weights cannot be read', error);
  }
}

let engine: OwareEngine | undefined;

/** The engine of this thread. */
export function localEngine(): OwareEngine {
  return (engine ??= new OwareEngine(unwrap(readNetwork(readShippedWeights()))));
}
