// The 2048 engine's part of the public library.
import * as v from 'valibot';
import { ok, type Result } from '../../core/result.js';
import { checkArgument, wholeNumber } from '../../core/schema.js';
import { createAdvisor, type Advisor } from '../../games/2048/engine/advisor.js';
import { MAX_DEPTH } from '../../games/2048/engine/search/search.js';
import {
  hasNetwork,
  SHIPPED_WEIGHTS,
  type Advice,
  type Budget,
} from '../../games/2048/engine/service.js';
import type { Grid } from '../../games/2048/rules/grid.js';
import { GRID_SCHEMA } from '../../games/2048/rules/record.js';
import { networksOf, type WeightsOptions } from './weights.js';
import { CLOCK_SCHEMA, orRefuse, refuse } from '../checks.js';

export type { Advice, Budget };

/** What an engine is made from. */
export interface EngineOptions extends WeightsOptions {
  /** A clock in milliseconds. Only a budget of `timeMs` needs one. */
  readonly now?: () => number;
}

/** The engine. It thinks in the calling thread. */
export interface Engine {
  /** The best tilt, and the value and risk of each, at depth 2 by default. Throws a RangeError for a bad grid or budget. */
  advise(grid: Grid, budget?: Budget): Advice;
}

const OPTIONS_SCHEMA = v.object({ now: CLOCK_SCHEMA });
const BUDGET_SCHEMA = v.message(
  v.union([
    v.object({ depth: wholeNumber(1, MAX_DEPTH) }),
    v.object({ depth: v.optional(v.never()), timeMs: v.pipe(v.number(), v.minValue(0)) }),
  ]),
  `it is { depth } from 1 to ${MAX_DEPTH}, or { timeMs } from 0 up`,
);

/** Where the installed package keeps its trained weights for a size, for `readFile` or `fetch`. */
export function engineWeightsUrl(size: 3 | 4 = 4): URL {
  if (!hasNetwork(size)) refuse('There are weights for the sizes 3 and 4.');
  const path = `../../../app/${SHIPPED_WEIGHTS[size]}`;
  return new URL(path, import.meta.url);
}

function engineOf(advisor: Advisor, hasClock: boolean): Engine {
  return {
    advise(grid, budget = { depth: 2 }) {
      orRefuse(checkArgument(GRID_SCHEMA, grid, 'grid'));
      orRefuse(checkArgument(BUDGET_SCHEMA, budget, 'budget'));
      if (!hasClock && !('depth' in budget)) refuse('A time budget needs a clock: pass "now".');
      return advisor.advise(grid, budget);
    },
  };
}

/** An engine, unless an option is wrong, or the weights are damaged or of a newer format. */
export function createEngine(options: EngineOptions = {}): Result<Engine> {
  const checked = checkArgument(OPTIONS_SCHEMA, options, 'options');
  if (!checked.ok) return checked;
  const { now } = options;
  const networks = networksOf(options);
  if (!networks.ok) return networks;
  return ok(engineOf(createAdvisor({ ...networks.value, now }), Boolean(now)));
}
