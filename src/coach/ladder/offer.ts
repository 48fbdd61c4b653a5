// The ladder's game to offer when one has just ended.
import { LEVELS } from '../../engines/mancala/service.js';
import type { KeptGame } from '../../session/kept-game.js';
import { asLadderGame, firstNeeded, ladderProgress, type LadderGame } from './progress.js';

export interface Offer extends LadderGame {
  /** The same opponent from the other side, the same game again, or a higher opponent. */
  readonly step: 'other-side' | 'retry' | 'up';
}

/**
 * `kept` need not hold the game that `ended` yet. A game that was not won is offered again only if
 * it is all that is missing, since playing again would change sides.
 */
export function offerAfter(ended: KeptGame, kept: readonly KeptGame[]): Offer | null {
  const played = asLadderGame(ended);
  if (!played) return null;
  const { level, side, isWon } = played;
  const { won } = ladderProgress([ended, ...kept]);
  const needed = firstNeeded(won, LEVELS.slice(LEVELS.indexOf(level)));
  if (!needed) return null;
  if (isWon) return { ...needed, step: needed.level === level ? 'other-side' : 'up' };
  const isLastMissing = needed.level === level && needed.side === side && won[level].length > 0;
  return isLastMissing ? { ...needed, step: 'retry' } : null;
}

/** It would have counted, but for a hint or an undo. */
export function isWonWithHelp(ended: KeptGame): boolean {
  return ended.assisted && asLadderGame({ ...ended, assisted: false })?.isWon === true;
}
