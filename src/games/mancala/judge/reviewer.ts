// What Mancala supplies to a review: its judge and its wording.
import { formatPosition } from '../rules/notation.js';
import { mancalaRecord } from '../rules/record.js';
import type { Rules } from '../rules/rules.js';
import type { Reviewer } from '../../../coach/review/judge.js';
import type { ReviewBudget } from './budget.js';
import { judgeMancala, type MancalaSubject, type MancalaVerdict } from './judge.js';
import { MANCALA_WORDING } from './wording.js';

export const MANCALA_REVIEWER: Reviewer<
  MancalaVerdict,
  MancalaSubject,
  (rules: Rules) => ReviewBudget
> = {
  wording: MANCALA_WORDING,
  judge: judgeMancala,
  recordFrom: (position, { rules = {} }) => mancalaRecord(rules, '', formatPosition(position)),
  moveJson: ({ isProvisional, side, value, swing, choice, line, bestLine }) => ({
    proven: !isProvisional,
    side,
    value,
    swing,
    choice,
    ...(line.length > 0 && { line, bestLine }),
  }),
};
