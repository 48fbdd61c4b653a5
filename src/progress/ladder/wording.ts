// The ladder in words.
import * as say from '../../messages/compiled/ladder.js';
import type { Offer } from './ladder.js';

/** Empty if no side is won. */
export function describeSeatsWon(seats: readonly number[]): string {
  if (seats.length === 0) return '';
  return seats.length > 1 ? say.wonBoth : seats[0] === 0 ? say.wonFirst : say.wonSecond;
}

export function describeLadderOffer({ step, opponent: { name } }: Offer): string {
  return step === 'up' ? say.offerUp({ name }) : say.offerEasier({ name });
}
