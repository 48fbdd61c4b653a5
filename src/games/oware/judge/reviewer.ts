// What Oware supplies to a review: its judge and its wording.
import type { Reviewer } from '../../../coach/review/judge.js';
import type { Analyst } from '../engine/analyst.js';
import { formatState } from '../rules/notation.js';
import { owareRecord } from '../rules/record.js';
import { judgeOware } from './judge.js';
import type { OwareSubject, OwareVerdict } from './verdict.js';
import { OWARE_WORDING } from './wording.js';

export const OWARE_REVIEWER: Reviewer<OwareVerdict, OwareSubject, Analyst> = {
  wording: OWARE_WORDING,
  judge: judgeOware,
  recordFrom: (state) => owareRecord('', formatState(state)),
  moveJson: ({ chances, played, line, bestLine }) => ({
    proven: false,
    chance: chances[played]! / 100,
    ...(line.length > 0 && { line, bestLine }),
  }),
};
