// The move that the player chose in a review, which outlives a reload of its tab.
import * as v from 'valibot';
import { wholeNumber } from '../../../core/schema.js';
import { digest } from '../../../scores/digest.js';
import { hasNavigated } from '../../platform/location.js';
import { tabValue } from '../../platform/storage/tab.js';

/** A digest stands for the address, which may hold a whole game. */
const chosen = tabValue('review', v.object({ address: v.string(), at: wholeNumber(0) }));

export function rememberMove(params: URLSearchParams, at: number): void {
  chosen.write({ address: digest(params.toString()), at });
}

/** After a reload, the move that was showing. Otherwise the one that the address names, if any. */
export function openingMove(params: URLSearchParams): number | undefined {
  const last = hasNavigated() ? undefined : chosen.read();
  if (last?.address === digest(params.toString())) return last.at;
  const named = /^\d+$/.exec(params.get('at') ?? params.get('show') ?? '');
  return named ? Number(named[0]) : undefined;
}
