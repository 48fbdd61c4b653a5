// The ladder in words.
import type { Side } from '../../games/mancala/position.js';
import { opponentName } from '../../session/opponents.js';
import type { Offer } from './offer.js';

/** The person's side, as in "going first". */
export const TURN_ORDER: Record<Side, string> = { south: 'first', north: 'second' };

export const FAIR_WINS = 'Only wins without hints or undo count, by the standard rules and start.';

export const WON_WITH_HELP = 'With help, so not a ladder win.';

/** Empty if no side is won. */
export function describeSidesWon(sides: readonly Side[]): string {
  if (sides.length === 0) return '';
  return sides.length === 1 ? `Won going ${TURN_ORDER[sides[0]!]}.` : 'Won from both sides.';
}

export function describeOffer({ step, level, side }: Offer): { text: string; action: string } {
  const [name, order] = [opponentName(level), TURN_ORDER[side]];
  return {
    'other-side': { text: `Now beat ${name} going ${order}.`, action: `Go ${order}` },
    retry: { text: `Still to win: going ${order}.`, action: 'Try again' },
    up: { text: `Both sides won. Next: ${name}.`, action: 'Move up' },
  }[step];
}
