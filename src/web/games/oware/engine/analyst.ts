// The page's Oware engine as the coach takes it. It starts at its first question.
import type { Analyst } from '../../../../games/oware/engine/analyst.js';
import { formatState } from '../../../../games/oware/rules/notation.js';
import { owareEngine } from '../../../platform/engines/engines.js';

export const OWARE_ANALYST: Analyst = async (state, nodes, signal) =>
  (await owareEngine()).analyseNodes(formatState(state), nodes, signal);
