// The search for a review that must come out the same every time, whatever the clock says.
import { analyse } from '../engine/analysis.js';
import { isBookRules } from '../engine/book.js';
import type { Solver } from '../engine/solver.js';
import { finish } from '../engine/work.js';
import { stonesInPlay } from '../rules/position.js';
import { startPosition, type Rules } from '../rules/rules.js';
import type { Appraise, ReviewBudget } from './budget.js';

/** Under any rules, a position this small is proven in a moment. */
const ALWAYS_PROVEN_STONES = 36;
/** The search that a position gets when it is too large to wait for. */
const ESTIMATE_NODES = 1_000_000;

/** Proves every move of a game under the default rules; other rules get estimates early on. */
export function fixedBudget(solver: Solver, rules: Rules): ReviewBudget {
  const provable = isBookRules(rules) ? stonesInPlay(startPosition()) : ALWAYS_PROVEN_STONES;
  let hasEstimated = false;
  function startEstimate(): () => number {
    // What a search finds within a budget depends on the tables, so they start the same each time.
    if (!hasEstimated) {
      finish(solver.warmUp());
      solver.forget();
    }
    hasEstimated = true;
    const before = solver.nodes;
    return () => (solver.nodes - before) / ESTIMATE_NODES;
  }
  const appraise: Appraise = async (position, alsoPit, _signal, isOpening) => {
    const spent = stonesInPlay(position) > provable ? startEstimate() : undefined;
    return finish(analyse(solver, { position, alsoPit, isOpening, bestOnly: true, spent }));
  };
  return { passes: () => [{ appraise }], secondTry: appraise, sequel: appraise };
}
