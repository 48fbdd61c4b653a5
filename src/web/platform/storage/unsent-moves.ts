// The live moves that the host has yet to answer.
import { UNSENT_DOCUMENT, type UnsentMove } from '../../../online/mancala/unsent.js';
import { storedValue } from './stored-value.js';

export const unsentMoves = storedValue('unsent-moves', UNSENT_DOCUMENT, { moves: [] });

/** Adds those that are not here. The host counts each once, though it may have had it already. */
export function restoreUnsentMoves(theirs: readonly UnsentMove[]): boolean {
  return unsentMoves.store(({ moves }) => ({
    moves: [...moves, ...theirs.filter(({ key }) => !moves.some((move) => move.key === key))],
  }));
}
