// The search for a review that somebody waits for: a quick look at every move, then proofs.
import type { MancalaEngine } from '../../../engines/mancala/service.js';
import type { Rules } from '../../../games/mancala/rules.js';
import type { Appraise, Budget } from './judge.js';

const FIRST_LOOK_MS = 200;
const SECOND_LOOK_MS = 2500;
const REVIEW_MS = 8000;
const THOROUGH_LOOK_MS = 30_000;

export function timedBudget(
  engine: Pick<MancalaEngine, 'analyse'>,
  rules: Rules,
  now: () => number,
): Budget {
  const within =
    (timeMs: () => number): Appraise =>
    (position, alsoPit, signal, isOpening) =>
      engine.analyse(
        { position, rules, alsoPit, isOpening, bestOnly: true, timeMs: timeMs() },
        signal,
      );
  return {
    passes(effort) {
      if (effort === 'thorough') return [{ appraise: within(() => THOROUGH_LOOK_MS) }];
      const deadline = now() + REVIEW_MS;
      return [
        { appraise: within(() => FIRST_LOOK_MS) },
        {
          appraise: within(() => Math.min(SECOND_LOOK_MS, deadline - now())),
          isSpent: () => deadline - now() < 2 * FIRST_LOOK_MS,
        },
      ];
    },
    secondTry: within(() => SECOND_LOOK_MS),
  };
}
