// Oware behind the common game interface, with the history that its repetition rule needs.
import type { Game } from '../../../core/game.js';
import { ok } from '../../../core/result.js';
import type { Position } from '../../sowing/board.js';
import { isOver, legalPits } from './position.js';
import { settle, sow, type OwareEvent } from './sow.js';

export interface OwareState extends Position {
  /** The state before, back to the last capture. None from before that can return. */
  readonly previous?: OwareState;
}

/** The positions since the last capture, the latest last. */
export function historyOf(state: OwareState): Position[] {
  const positions: Position[] = [];
  for (let at: OwareState | undefined = state; at; at = at.previous) positions.push(at);
  return positions.reverse();
}

function isSame(a: Position, b: Position): boolean {
  return a.turn === b.turn && a.holes.every((count, hole) => count === b.holes[hole]);
}

export const OWARE_GAME: Game<OwareState, number, OwareEvent> = {
  legalMoves: legalPits,
  isOver,
  play(state, pit) {
    const sown = sow(state, pit);
    if (!sown.ok) return sown;
    const { position, events } = sown.value;
    if (events.some(({ type }) => type === 'captured' || type === 'over'))
      return ok({ state: position, events });
    if (!historyOf(state).some((earlier) => isSame(earlier, position)))
      return ok({ state: { ...position, previous: state }, events });
    const end = settle(sown.value, 'repetition');
    return ok({ state: end.position, events: end.events });
  },
  letterOf: String,
  moveOf: (letter) => (/^[1-6]$/.test(letter) ? Number(letter) : undefined),
};
