// The house rules, their defaults, and the position that they start from.
import * as v from 'valibot';
import type { Dice } from '../../../core/random.js';
import { unknownRule } from '../../../core/record.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { checkArgument, wholeNumber } from '../../../core/schema.js';
import { PITS } from '../../sowing/board.js';
import { HOLE_COUNT, isStore, MAX_STONES, type Position } from './position.js';

/** How a move ends: with a possible steal, or by sowing on. */
export const MODES = ['capture', 'avalanche'] as const;
/** Who gets the stones still in pits at the end. */
export const LEFTOVERS = ['owner', 'emptier', 'nobody'] as const;
/** The stones a pit that the app offers. */
export const STONE_CHOICES = [3, 4, 5, 6] as const;
export const MAX_STONES_A_PIT = MAX_STONES / 12;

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

/** Checks rules, which may leave out defaults. An unknown one would change the game unseen. */
export const RULES_SCHEMA = v.strictObject(
  {
    stones: v.optional(
      v.message(
        wholeNumber(1, MAX_STONES_A_PIT),
        ({ received }) => `a pit starts with 1 to ${MAX_STONES_A_PIT} stones, not ${received}`,
      ),
    ),
    mode: v.optional(v.picklist(MODES)),
    emptyCapture: v.optional(v.boolean()),
    leftovers: v.optional(v.picklist(LEFTOVERS)),
  },
  unknownRule,
);

export function completeRules(rules: Partial<Rules> = {}): Rules {
  return {
    stones: rules.stones ?? DEFAULT_RULES.stones,
    mode: rules.mode ?? DEFAULT_RULES.mode,
    emptyCapture: rules.emptyCapture ?? DEFAULT_RULES.emptyCapture,
    leftovers: rules.leftovers ?? DEFAULT_RULES.leftovers,
  };
}

/** The whole rules, from what untyped code gave. Other properties of its object are ignored. */
export function checkRules(given: Partial<Rules> = {}): Result<Rules> {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    return fail('bad-rules', 'The rules are an object, such as { stones: 6, mode: "avalanche" }.');
  }
  const rules = completeRules(given);
  const checked = checkArgument(RULES_SCHEMA, rules, 'rules');
  return checked.ok ? ok(rules) : checked;
}

export function startPosition(rules?: Partial<Rules>): Position {
  const complete = completeRules(rules);
  const holes = Array.from({ length: HOLE_COUNT }, (_, hole) =>
    isStore(hole) ? 0 : complete.stones,
  );
  return { holes, turn: 'south' };
}

/** The usual number of stones, scattered alike on both sides so that no pit is empty. */
export function randomStart({ stones }: Rules, dice: Dice): Position {
  const pits = PITS.map(() => 1);
  for (let left = (stones - 1) * pits.length; left > 0; left--) pits[dice.int(pits.length)]!++;
  return { holes: [...pits, 0, ...pits, 0], turn: 'south' };
}
