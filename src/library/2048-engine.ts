// The 2048 engine's part of the public library.
import * as v from 'valibot';
import { ok, type Result } from '../core/result.js';
import { createAdvisor, type Advisor } from '../engines/2048/advisor.js';
import { readWeights } from '../engines/2048/network/weights-file.js';
import { SHIPPED_WEIGHTS, type Advice, type Budget } from '../engines/2048/service.js';
import type { Grid } from '../games/2048/grid.js';
import { GRID_SCHEMA } from '../games/2048/record.js';

export type { Advice, Budget };

/** What an engine is made from. */
export interface EngineOptions {
  /** The bytes of a weights file. Without them, a much weaker heuristic answers. */
  readonly weights?: Uint8Array;
  /** A clock in milliseconds. Only a budget of `timeMs` needs one. */
  readonly now?: () => number;
}

/** The engine. It thinks in the calling thread. */
export interface Engine {
  /** The best tilt and the value of each, at depth 2 by default. Throws a RangeError for a bad grid or budget. */
  advise(grid: Grid, budget?: Budget): Advice;
}

/** Where the installed package keeps its trained weights, for `readFile` or `fetch`. */
export function engineWeightsUrl(): URL {
  const path = `../../app/${SHIPPED_WEIGHTS}`;
  return new URL(path, import.meta.url);
}

function engineOf(advisor: Advisor): Engine {
  return {
    advise(grid, budget = { depth: 2 }) {
      const checked = v.safeParse(GRID_SCHEMA, grid);
      if (!checked.success)
        throw new RangeError(`The grid is wrong: ${checked.issues[0].message}.`);
      return advisor.advise(grid, budget);
    },
  };
}

/** An engine, unless the weights are damaged or of a newer format. */
export function createEngine({ weights, now }: EngineOptions = {}): Result<Engine> {
  const network = weights && readWeights(weights);
  if (network?.ok === false) return network;
  return ok(engineOf(createAdvisor({ network: network?.value, now })));
}
