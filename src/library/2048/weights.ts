// The networks behind the library's 2048 engine and its review.
import * as v from 'valibot';
import { ok, type Result } from '../../core/result.js';
import { checkArgument } from '../../core/schema.js';
import { readNetworks, type Networks } from '../../games/2048/engine/networks.js';
import { BYTES_SCHEMA, type Bytes } from '../checks.js';

export interface WeightsOptions {
  /** The bytes of a weights file, or of one for each size. Elsewhere a much weaker heuristic answers. */
  readonly weights?: Bytes | readonly Bytes[];
}

const WEIGHTS_SCHEMA = v.message(
  v.union([BYTES_SCHEMA, v.array(BYTES_SCHEMA)]),
  'it is a Uint8Array or an ArrayBuffer, or a list of them',
);
const OPTIONS_SCHEMA = v.object({ weights: v.nullish(WEIGHTS_SCHEMA, []) });

export function networksOf(options: WeightsOptions): Result<Networks> {
  const checked = checkArgument(OPTIONS_SCHEMA, options, 'options');
  if (!checked.ok) return checked;
  const networks: Networks = {};
  for (const bytes of [checked.value.weights].flat()) {
    const read = readNetworks(bytes);
    if (!read.ok) return read;
    Object.assign(networks, read.value);
  }
  return ok(networks);
}
