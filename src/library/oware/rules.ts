// The rules of Oware for programs: the game's own functions, behind a check of their arguments.
import { ok, type Result } from '../../core/result.js';
import * as notation from '../../games/oware/rules/notation.js';
import * as positions from '../../games/oware/rules/position.js';
import * as sowing from '../../games/oware/rules/sow.js';
import type { Position } from '../../games/sowing/board.js';
import { checkPosition, checkText, orRefuse } from '../checks.js';

export { startPosition } from '../../games/oware/rules/position.js';

/** Reads a board, and plays the pits after the word `moves`. The position keeps no history. */
export function parsePosition(text: string): Result<Position> {
  const checked = checkText(text);
  const state = checked.ok ? notation.parseState(text) : checked;
  return state.ok ? ok({ holes: state.value.holes, turn: state.value.turn }) : state;
}

/** The text that `parsePosition` reads. Throws a RangeError for a bad position. */
export function formatPosition(position: Position): string {
  return notation.formatPosition(orRefuse(checkPosition(position)));
}

/** The pits that may be sown; none once the game is over. Throws a RangeError for a bad position. */
export function legalPits(position: Position): number[] {
  return positions.legalPits(orRefuse(checkPosition(position)));
}

/** Plays a pit of the side to move. It knows no history, so it ends no game by repetition. */
export function sow(position: Position, pit: number): Result<sowing.Sown> {
  const valid = checkPosition(position);
  return valid.ok ? sowing.sow(position, pit) : valid;
}
