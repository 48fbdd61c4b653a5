// The Mancala engine's part of the public library.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result.js';
import { checkArgument } from '../../core/schema.js';
import { analyse } from '../../games/mancala/engine/analysis.js';
import { BOOK_FILE } from '../../games/mancala/engine/book.js';
import { fallibleMove } from '../../games/mancala/engine/levels.js';
import { patientMove } from '../../games/mancala/engine/perfect.js';
import { checkPlayable } from '../../games/mancala/engine/request-check.js';
import {
  LEVELS,
  type Analysis,
  type ChosenMove,
  type Level,
} from '../../games/mancala/engine/service.js';
import type { Solver } from '../../games/mancala/engine/solver.js';
import { finish } from '../../games/mancala/engine/work.js';
import type { Position } from '../../games/mancala/rules/position.js';
import { checkRules, type Rules } from '../../games/mancala/rules/rules.js';
import { CLOCK_SCHEMA } from '../checks.js';
import { solverMaker, type SolverOptions } from './solver.js';

export { LEVELS, type Analysis, type ChosenMove, type Level };

/** What an engine is made from. */
export interface EngineOptions extends SolverOptions {
  readonly rules?: Partial<Rules>;
  /** A clock in milliseconds. Only `timeMs` needs one. */
  readonly now?: () => number;
}

/** What to solve. By default, every pit until it is proven. */
export interface SolveOptions {
  /** Only the value and one best pit, which is much quicker. */
  readonly bestOnly?: boolean;
  /** After this long the answer is the best estimate so far. */
  readonly timeMs?: number;
}

/** The engine of one set of rules. It thinks in the calling thread, and gets quicker with use. */
export interface Engine {
  /** What a position that is not over is worth. */
  solve(position: Position, options?: SolveOptions): Result<Analysis>;
  /**
   * A level's move. The same position, level and seed always give the same move. In a lost position
   * `perfect` plays for a mistake: `solve` gives the best move.
   */
  move(position: Position, level: Level, seed?: string | number): Result<ChosenMove>;
}

const OPTIONS_SCHEMA = v.object({ now: CLOCK_SCHEMA });
const LEVEL_SCHEMA = v.picklist(
  LEVELS,
  ({ received }) => `${received} is none of ${LEVELS.join(', ')}`,
);
const SOLVE_SCHEMA = v.object({ bestOnly: v.nullish(v.boolean()) });

/** Where the installed package keeps its opening book, for `readFile` or `fetch`. */
export function engineBookUrl(): URL {
  const path = `../../../app/${BOOK_FILE}`;
  return new URL(path, import.meta.url);
}

function engineOf(rules: Rules, makeSolver: () => Solver, now?: () => number): Engine {
  let solver: Solver | undefined;
  return {
    solve(position, options = {}) {
      const playable = checkPlayable(position, rules);
      if (!playable.ok) return playable;
      const checked = checkArgument(SOLVE_SCHEMA, options, 'options');
      if (!checked.ok) return checked;
      const { bestOnly, timeMs } = options;
      let spent: (() => number) | undefined;
      if (timeMs !== undefined) {
        if (!(timeMs > 0)) return fail('bad-time', `timeMs must be above zero, not ${timeMs}.`);
        if (!now)
          return fail('no-clock', 'timeMs needs a clock: give createEngine the option now.');
        const start = now();
        spent = () => (now() - start) / timeMs;
      }
      solver ??= makeSolver();
      return ok(finish(analyse(solver, { position, bestOnly, spent, line: 'turn' })));
    },

    move(position, level, seed = '') {
      const playable = checkPlayable(position, rules);
      if (!playable.ok) return playable;
      const known = checkArgument(LEVEL_SCHEMA, level, 'level');
      if (!known.ok) return known;
      if (level !== 'perfect') return ok(fallibleMove(position, rules, level, String(seed)));
      solver ??= makeSolver();
      return ok(finish(patientMove(solver, position, String(seed))));
    },
  };
}

/** An engine, unless an option is wrong or the book is damaged. */
export function createEngine(options: EngineOptions = {}): Result<Engine> {
  const checked = checkArgument(OPTIONS_SCHEMA, options, 'options');
  if (!checked.ok) return checked;
  const rules = checkRules(options.rules);
  if (!rules.ok) return rules;
  const make = solverMaker(options);
  if (!make.ok) return make;
  return ok(engineOf(rules.value, () => make.value(rules.value), options.now));
}
