// The rules of Mancala for programs: the game's own functions, behind a check of their arguments.
import type { Result } from '../../core/result.js';
import * as notation from '../../games/mancala/rules/notation.js';
import * as positions from '../../games/mancala/rules/position.js';
import * as houseRules from '../../games/mancala/rules/rules.js';
import * as sowing from '../../games/mancala/rules/sow.js';
import { checkPosition, checkText, orRefuse } from '../checks.js';

/** Full pits and empty stores, South to move. Throws a RangeError for rules that do not exist. */
export function startPosition(rules?: Partial<houseRules.Rules>): positions.Position {
  return houseRules.startPosition(orRefuse(houseRules.checkRules(rules)));
}

/** Reads South's pits and store, a slash, North's pits and store, then `s` or `n` to move. */
export function parsePosition(text: string): Result<positions.Position> {
  const checked = checkText(text);
  return checked.ok ? notation.parsePosition(text) : checked;
}

/** The text that `parsePosition` reads. Throws a RangeError for a bad position. */
export function formatPosition(position: positions.Position): string {
  orRefuse(checkPosition(position));
  return notation.formatPosition(position);
}

/** The pits that may be sown; none once the game is over. Throws a RangeError for a bad position. */
export function legalPits(position: positions.Position): number[] {
  orRefuse(checkPosition(position));
  return positions.legalPits(position);
}

/** Plays a pit of the side to move. A move that ends the game settles the leftovers too. */
export function sow(
  position: positions.Position,
  pit: number,
  rules?: Partial<houseRules.Rules>,
): Result<sowing.Sown> {
  const valid = checkPosition(position);
  if (!valid.ok) return valid;
  const checked = houseRules.checkRules(rules);
  return checked.ok ? sowing.sow(position, pit, checked.value) : checked;
}
