// How a match ends before its last move: by resigning, on time, by agreement, or by standing too long.
import * as v from 'valibot';
import { wholeNumber } from '../core/schema.js';
import * as say from '../messages/compiled/results.js';

export const EARLY_END_SCHEMA = v.object({
  /** A seat, or null when nobody won. */
  winner: v.nullable(wholeNumber(0)),
  reason: v.picklist(['resign', 'time', 'agreement', 'abandoned']),
});

export type EarlyEnd = v.InferOutput<typeof EARLY_END_SCHEMA>;

/** `names` are by seat. The seat `you` is spoken to. */
export function describeEarlyEnd(
  { winner, reason }: EarlyEnd,
  names: readonly string[],
  you?: number,
): string {
  if (winner === null) return reason === 'agreement' ? say.drawAgreed : say.abandoned;
  const wins = reason === 'time' ? say.winsOnTime : say.winsByResignation;
  return wins({ isYou: winner === you, name: names[winner]! });
}
