// The network behind the library's Oware engine and its review.
import * as v from 'valibot';
import { ok, type Result } from '../../core/result.js';
import { checkArgument } from '../../core/schema.js';
import {
  COUNTS,
  HIDDEN_UNITS,
  Network,
  OUTPUT_AT,
  readNetwork,
  WEIGHT_SCALE,
} from '../../games/oware/engine/network.js';
import { BYTES_SCHEMA, type Bytes } from '../checks.js';

export interface WeightsOptions {
  /** The file at `engineWeightsUrl()`. Without it the engine only counts the stores, and is much weaker. */
  readonly weights?: Bytes;
}

const OPTIONS_SCHEMA = v.object({ weights: v.optional(BYTES_SCHEMA) });
/** A network's last two inputs, after the twelve pits. */
const [OWN_STORE, OTHER_STORE] = [12, 13];
/** Each pair of units adds an eighth to the log-odds for every seed of lead. */
const [COUNTING_UNITS, SEED_WEIGHT] = [6, WEIGHT_SCALE / 8];

/** Its even units see the mover's lead in the stores, and its odd ones the opponent's. */
function storeCounter(): Network {
  const network = new Network();
  for (let unit = 0; unit < COUNTING_UNITS; unit++) {
    const sign = unit % 2 === 0 ? 1 : -1;
    network.weights[OUTPUT_AT + unit] = sign * WEIGHT_SCALE;
    for (let count = 0; count < COUNTS; count++) {
      const at = (hole: number): number => (hole * COUNTS + count) * HIDDEN_UNITS + unit;
      network.weights[at(OWN_STORE)] = sign * count * SEED_WEIGHT;
      network.weights[at(OTHER_STORE)] = -sign * count * SEED_WEIGHT;
    }
  }
  return network;
}

export function networkOf(options: WeightsOptions): Result<Network> {
  const checked = checkArgument(OPTIONS_SCHEMA, options, 'options');
  if (!checked.ok) return checked;
  const { weights } = checked.value;
  return weights ? readNetwork(weights) : ok(storeCounter());
}
