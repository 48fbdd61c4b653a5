// The `perfect` level.
import { legalPits, stonesInPlay, type Position } from '../../games/mancala/position.js';
import { DEFAULT_RULES } from '../../games/mancala/rules.js';
import { analyse } from './analysis.js';
import { isBookRules } from './book.js';
import type { ChosenMove } from './service.js';
import type { Solver } from './solver.js';
import type { Work } from './work.js';

/** The time in which `perfect` means to reply to a person. */
export const REPLY_MS = 1800;
/** Up to this many stones a proof takes a moment, or with avalanches some seconds. */
const ALWAYS_PROVEN_STONES = 36;
/** About what a desktop computer searches in `REPLY_MS`. */
const REPLY_NODES = 2_000_000;

/** A proven best move, or the likeliest one once `spent` reaches 1. */
export function* perfectMove(
  solver: Solver,
  position: Position,
  spent: () => number = () => 0,
): Work<ChosenMove> {
  const pits = legalPits(position);
  if (pits.length === 1) return { pit: pits[0]!, proven: true };
  const { best, proven } = yield* analyse(solver, {
    position,
    bestOnly: true,
    line: 'move',
    spent,
  });
  return { pit: best, proven };
}

/**
 * The move for a command, which must not depend on the clock or on earlier questions. It is proven
 * in any game of the default rules; elsewhere it is what a fresh search finds in `REPLY_NODES`.
 */
export function* patientMove(solver: Solver, position: Position): Work<ChosenMove> {
  const provable = isBookRules(solver.rules) ? DEFAULT_RULES.stones * 12 : ALWAYS_PROVEN_STONES;
  if (stonesInPlay(position) <= provable) return yield* perfectMove(solver, position);
  yield* solver.warmUp();
  solver.forget();
  const nodesBefore = solver.nodes;
  return yield* perfectMove(solver, position, () => (solver.nodes - nodesBefore) / REPLY_NODES);
}
