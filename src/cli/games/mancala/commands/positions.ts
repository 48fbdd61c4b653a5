// What `mancala move` and `mancala solve` share: the position argument, and the progress line.
import type { Result } from '../../../../core/result.js';
import type { Solver } from '../../../../games/mancala/engine/solver.js';
import type { Work } from '../../../../games/mancala/engine/work.js';
import { parsePosition } from '../../../../games/mancala/rules/notation.js';
import type { Position } from '../../../../games/mancala/rules/position.js';
import { startPosition, type Rules } from '../../../../games/mancala/rules/rules.js';
import { showProgress } from '../../../io/output.js';
import { answerPositions } from '../../sowing/commands/positions.js';

const PROGRESS_MS = 250;

export function answerMancalaPositions(
  words: readonly string[],
  rules: Rules,
  json: boolean,
  answer: (position: Position) => Result<unknown>,
): Promise<void> {
  return answerPositions(
    words,
    { start: startPosition(rules), parse: parsePosition },
    json,
    answer,
  );
}

/** Runs a solver's work to its end, with a progress line that `detail` adds to. */
export function finishWithProgress<T>(
  work: Work<T>,
  solver: Solver,
  detail: () => string = () => '',
): T {
  const start = performance.now();
  const nodesBefore = solver.nodes;
  for (let shown = start; ;) {
    const step = work.next();
    if (step.done) {
      solver.stopHelpers();
      if (shown > start) showProgress('');
      return step.value;
    }
    if (performance.now() - shown < PROGRESS_MS) continue;
    shown = performance.now();
    const { endgame } = solver;
    const parts = [
      `${((shown - start) / 1000).toFixed(0)} s`,
      `${((solver.nodes - nodesBefore) / 1e6).toFixed(1)}M positions`,
      endgame.isComplete ? detail() : `building the ${endgame.stones + 1}-stone endgame table`,
    ];
    showProgress(parts.filter(Boolean).join(', '));
  }
}
