// The ladder in words.
import type { Side } from '../../games/mancala/position.js';
import { opponentName } from '../../session/opponents.js';
import type { Offer } from './offer.js';

/** The person's side, as in "going first". */
export const TURN_ORDER: Record<Side, string> = { south: 'first', north: 'second' };

export function describeOffer({ step, level, side }: Offer): { text: string; action: string } {
  const [name, order] = [opponentName(level), TURN_ORDER[side]];
  return {
    'other-side': { text: `Now beat ${name} going ${order}.`, action: `Go ${order}` },
    retry: { text: `Still to win: going ${order}.`, action: 'Try again' },
    up: { text: `Next up: ${name}.`, action: 'Take on' },
  }[step];
}
