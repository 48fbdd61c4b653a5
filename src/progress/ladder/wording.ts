// The ladder in words.
import { opponentName } from '../../core/two-player.js';
import type { Offer } from './ladder.js';

/** By the person's seat, as in "going first". */
export const TURN_ORDER = ['first', 'second'];

export const FAIR_WINS = 'Only wins without hints or undo count, by the standard rules and start.';

export const WON_WITH_HELP = 'With help, so not a ladder win.';

/** Empty if no side is won. */
export function describeSeatsWon(seats: readonly number[]): string {
  if (seats.length === 0) return '';
  return seats.length === 1 ? `Won going ${TURN_ORDER[seats[0]!]}.` : 'Won from both sides.';
}

export function describeLadderOffer({ step, opponent, seat }: Offer): {
  text: string;
  action: string;
} {
  const [name, order] = [opponentName(opponent), TURN_ORDER[seat]];
  return {
    'other-side': { text: `Now beat ${name} going ${order}.`, action: `Go ${order}` },
    retry: { text: `Still to win: going ${order}.`, action: 'Try again' },
    up: { text: `Both sides won. Next: ${name}.`, action: 'Move up' },
  }[step];
}
