// The Oware engine's part of the public library.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result.js';
import { checkArgument } from '../../core/schema.js';
import { stopAfter } from '../../games/oware/engine/effort.js';
import { OwareEngine, SHIPPED_WEIGHTS } from '../../games/oware/engine/engine.js';
import type { Limits } from '../../games/oware/engine/search.js';
import { LEVELS, type Level } from '../../games/oware/opponents.js';
import type { OwareState } from '../../games/oware/rules/game.js';
import { formatPosition, parseState } from '../../games/oware/rules/notation.js';
import { isOver } from '../../games/oware/rules/position.js';
import type { Position } from '../../games/sowing/board.js';
import { checkPosition, CLOCK_SCHEMA } from '../checks.js';
import { networkOf, type WeightsOptions } from './weights.js';

export { LEVELS, type Level };

/** What an engine is made from. */
export interface EngineOptions extends WeightsOptions {
  /** A clock in milliseconds. Only `timeMs` needs one. */
  readonly now?: () => number;
}

/** Without a time a search does a fixed amount of work, and always gives the same answer. */
export interface SearchOptions {
  readonly timeMs?: number;
}

export interface Analysis {
  readonly best: number;
  /** By legal pit, an estimate of the mover's chance after it. A draw counts as half a win. */
  readonly pits: Readonly<Record<number, number>>;
  readonly depth: number;
  /** `heuristic` without the weights, and the chances are then only rough. */
  readonly source: 'network' | 'heuristic';
}

/** It thinks in the calling thread. A position given as text may carry moves, so that repetition is known. */
export interface Engine {
  analyse(position: Position | string, options?: SearchOptions): Result<Analysis>;
  /** A level's move. Only `expert` and `master` heed the time. */
  move(
    position: Position | string,
    level: Level,
    seed?: string | number,
    options?: SearchOptions,
  ): Result<{ pit: number }>;
}

const OPTIONS_SCHEMA = v.object({ now: CLOCK_SCHEMA });
const SEARCH_SCHEMA = v.object({ timeMs: v.optional(v.number()) });
const LEVEL_SCHEMA = v.picklist(
  LEVELS,
  ({ received }) => `${received} is none of ${LEVELS.join(', ')}`,
);

/** Where the installed package keeps its weights, for `readFile` or `fetch`. */
export function engineWeightsUrl(): URL {
  const path = `../../../app/${SHIPPED_WEIGHTS}`;
  return new URL(path, import.meta.url);
}

function playableState(position: Position | string): Result<OwareState> {
  const valid = typeof position === 'string' ? ok(position) : checkPosition(position);
  if (!valid.ok) return valid;
  const state = parseState(typeof position === 'string' ? position : formatPosition(position));
  return state.ok && isOver(state.value)
    ? fail('game-over', 'The game is over in that position.')
    : state;
}

function limitOf(options: SearchOptions, now?: () => number): Result<Limits['shouldStop']> {
  const checked = checkArgument(SEARCH_SCHEMA, options, 'options');
  if (!checked.ok) return checked;
  const { timeMs } = options;
  if (timeMs !== undefined && !(timeMs > 0 && timeMs < Infinity))
    return fail('bad-time', `timeMs must be finite and above zero, not ${timeMs}.`);
  if (timeMs !== undefined && !now)
    return fail('no-clock', 'timeMs needs a clock: give createEngine the option now.');
  return ok(stopAfter(timeMs, now!));
}

/** An engine, unless an option is wrong or the weights are damaged. */
export function createEngine(options: EngineOptions = {}): Result<Engine> {
  const checked = checkArgument(OPTIONS_SCHEMA, options, 'options');
  const network = checked.ok ? networkOf(options) : checked;
  if (!network.ok) return network;
  const engine = new OwareEngine(network.value);
  const { now, weights } = options;
  return ok({
    analyse(position, search = {}) {
      const state = playableState(position);
      if (!state.ok) return state;
      const limit = limitOf(search, now);
      if (!limit.ok) return limit;
      const { best, pits, depth } = engine.analyse(state.value, { shouldStop: limit.value });
      return ok({ best, pits, depth, source: weights ? 'network' : 'heuristic' });
    },

    move(position, level, seed = '', search = {}) {
      const state = playableState(position);
      if (!state.ok) return state;
      const known = checkArgument(LEVEL_SCHEMA, level, 'level');
      if (!known.ok) return known;
      const limit = limitOf(search, now);
      return limit.ok
        ? ok({ pit: engine.move(state.value, level, String(seed), limit.value) })
        : limit;
    },
  });
}
