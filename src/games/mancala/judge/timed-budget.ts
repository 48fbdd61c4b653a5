// The search for a review that somebody waits for: a quick look at every move, then proofs.
import type { MancalaEngine } from '../engine/service.js';
import type { Rules } from '../rules/rules.js';
import type { Appraise, ReviewBudget } from './budget.js';

const BRIEF_LOOK_MS = 300;
const FIRST_LOOK_MS = 200;
const SECOND_LOOK_MS = 2500;
const REVIEW_MS = 8000;
const SUSPECT_LOOK_MS = 700;
const SUSPECTS_MS = 4000;
const SEQUEL_MS = 300;
const THOROUGH_LOOK_MS = 30_000;

export function timedBudget(
  engine: Pick<MancalaEngine, 'analyse'>,
  rules: Rules,
  now: () => number,
): ReviewBudget {
  const within =
    (timeMs: () => number): Appraise =>
    (position, alsoPit, signal, isOpening) =>
      engine.analyse(
        { position, rules, alsoPit, isOpening, bestOnly: true, timeMs: timeMs() },
        signal,
      );
  return {
    passes(effort) {
      if (effort === 'brief') return [{ appraise: within(() => BRIEF_LOOK_MS) }];
      if (effort === 'thorough') return [{ appraise: within(() => THOROUGH_LOOK_MS) }];
      const deadline = now() + REVIEW_MS;
      return [
        { appraise: within(() => FIRST_LOOK_MS), isRough: true },
        {
          appraise: within(() => Math.min(SECOND_LOOK_MS, deadline - now())),
          isSpent: () => deadline - now() < 2 * FIRST_LOOK_MS,
        },
        {
          appraise: within(() => SUSPECT_LOOK_MS),
          isSpent: () => now() > deadline + SUSPECTS_MS,
          isForSuspects: true,
        },
      ];
    },
    secondTry: within(() => SECOND_LOOK_MS),
    sequel: within(() => SEQUEL_MS),
  };
}
