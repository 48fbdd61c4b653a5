// The search for a review that somebody waits for: a quick look at every move, then proofs.
import type { MancalaEngine } from '../engine/service.js';
import { stonesInPlay, type Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import type { Appraise, ReviewBudget } from './budget.js';

const BRIEF_LOOK_MS = 300;
const FIRST_LOOK_MS = 200;
const SECOND_LOOK_MS = 2500;
const REVIEW_MS = 8000;
const SUSPECT_LOOK_MS = 700;
const SUSPECTS_MS = 4000;
/** With no more stones in play than this, a proof is quick. */
const ENDING_STONES = 30;
const SEQUEL_MS = 300;
const THOROUGH_LOOK_MS = 30_000;

export function timedBudget(
  engine: Pick<MancalaEngine, 'analyse'>,
  rules: Rules,
  now: () => number,
): ReviewBudget {
  const within =
    (timeMs: (position: Position) => number): Appraise =>
    (position, alsoPit, signal, isOpening) =>
      engine.analyse(
        { position, rules, alsoPit, isOpening, bestOnly: true, timeMs: timeMs(position) },
        signal,
      );
  return {
    passes(effort) {
      if (effort === 'brief') return [{ appraise: within(() => BRIEF_LOOK_MS) }];
      if (effort === 'thorough') return [{ appraise: within(() => THOROUGH_LOOK_MS) }];
      const deadline = now() + REVIEW_MS;
      // On a slow device the first look takes all the time, and the ending must still be proven.
      const timeLeft = (position: Position): number =>
        deadline + (stonesInPlay(position) <= ENDING_STONES ? SUSPECTS_MS : 0) - now();
      return [
        { appraise: within(() => FIRST_LOOK_MS), isRough: true },
        {
          appraise: within((position) => Math.min(SECOND_LOOK_MS, timeLeft(position))),
          isSpent: (position) => timeLeft(position) < 2 * FIRST_LOOK_MS,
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
