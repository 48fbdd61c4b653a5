// The house rules, their defaults, and the position that they start from.
import * as v from 'valibot';
import { wholeNumber } from '../../core/stored.js';
import { HOLE_COUNT, isStore, MAX_STONES, type Position } from './position.js';

/** How a move ends: with a possible steal, or by sowing on. */
export const MODES = ['capture', 'avalanche'] as const;
/** Who gets the stones still in pits at the end. */
export const LEFTOVERS = ['owner', 'emptier', 'nobody'] as const;
/** The stones a pit that the app offers. */
export const STONE_CHOICES = [3, 4, 5, 6] as const;
/** The most stones a pit that the position limit allows. */
export const MAX_STONES_A_PIT = MAX_STONES / 12;

/** The house rules of one game. */
export type Rules = {
  stones: number;
  mode: (typeof MODES)[number];
  /** Whether a last stone in an empty pit is stored even when the opposite pit is empty. */
  emptyCapture: boolean;
  leftovers: (typeof LEFTOVERS)[number];
};

/** Kalah with four stones a pit. */
export const DEFAULT_RULES: Readonly<Rules> = Object.freeze({
  stones: 4,
  mode: 'capture',
  emptyCapture: false,
  leftovers: 'owner',
});

/** Checks stored rules, which may leave out defaults. */
export const RULES_SCHEMA = v.object({
  stones: v.optional(wholeNumber(1, MAX_STONES_A_PIT)),
  mode: v.optional(v.picklist(MODES)),
  emptyCapture: v.optional(v.boolean()),
  leftovers: v.optional(v.picklist(LEFTOVERS)),
});

/** Fills in the defaults. */
export function completeRules(rules: Partial<Rules> = {}): Rules {
  return {
    stones: rules.stones ?? DEFAULT_RULES.stones,
    mode: rules.mode ?? DEFAULT_RULES.mode,
    emptyCapture: rules.emptyCapture ?? DEFAULT_RULES.emptyCapture,
    leftovers: rules.leftovers ?? DEFAULT_RULES.leftovers,
  };
}

/** What is wrong with rules that came from untyped code, if anything. */
export function problemWithRules({ stones, mode, leftovers }: Rules): string | undefined {
  if (!Number.isInteger(stones) || stones < 1 || stones > MAX_STONES_A_PIT) {
    return `A pit starts with 1 to ${MAX_STONES_A_PIT} stones, not ${stones}.`;
  }
  if (!MODES.includes(mode)) return `The mode is ${MODES.join(' or ')}, not "${mode}".`;
  if (!LEFTOVERS.includes(leftovers))
    return `Leftovers go to ${LEFTOVERS.join(', ')}; not "${leftovers}".`;
  return undefined;
}

/** Full pits and empty stores, South to move. Throws a RangeError for rules that do not exist. */
export function startPosition(rules?: Partial<Rules>): Position {
  const complete = completeRules(rules);
  const problem = problemWithRules(complete);
  if (problem) throw new RangeError(problem);
  const holes = Array.from({ length: HOLE_COUNT }, (_, hole) =>
    isStore(hole) ? 0 : complete.stones,
  );
  return { holes, turn: 'south' };
}
