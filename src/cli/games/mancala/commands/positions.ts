// What `mancala move` and `mancala solve` share: the position argument, and the progress line.
import { unwrap, type Result } from '../../../../core/result.js';
import type { Solver } from '../../../../games/mancala/engine/solver.js';
import type { Work } from '../../../../games/mancala/engine/work.js';
import { parsePosition } from '../../../../games/mancala/rules/notation.js';
import type { Position } from '../../../../games/mancala/rules/position.js';
import { startPosition, type Rules } from '../../../../games/mancala/rules/rules.js';
import { answerLines } from '../../../io/input.js';
import { showProgress } from '../../../io/output.js';

export const POSITION_HELP =
  "South's pits and store / North's, then s or n to move; - reads one a line from stdin (default: the start)";

const PROGRESS_MS = 250;

/** Answers the start, the position that `words` spell, quoted or not, or for `-` each input line. */
export async function answerPositions(
  words: readonly string[],
  rules: Rules,
  json: boolean,
  answer: (position: Position) => Result<unknown>,
): Promise<void> {
  const answerText = (text: string): Result<unknown> => {
    const position = parsePosition(text);
    return position.ok ? answer(position.value) : position;
  };
  const text = words.join(' ');
  if (text === '-') await answerLines(json, answerText);
  else unwrap(words.length === 0 ? answer(startPosition(rules)) : answerText(text));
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
