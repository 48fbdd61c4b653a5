import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_RULES, positions } from '../../../../testing/mancala-minimax.js';
import { isOver } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { lookAhead } from './lookahead.js';
import { leadOf, optionsOf, type Option } from './options.js';

function gainOf(
  { gain, sign, after }: Option,
  rules: Rules,
  sowings: number,
  turns: number,
): number {
  const turnsLeft = sign > 0 ? turns : turns - 1;
  if (isOver(after) || sowings === 1 || turnsLeft === 0) return gain;
  const next = optionsOf(after, rules).map((option) =>
    gainOf(option, rules, sowings - 1, turnsLeft),
  );
  return gain + sign * Math.max(...next);
}

test('a look stops at the nearer of its limits, in sowings or in turns', () => {
  const limits = [fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 2 })] as const;
  fc.assert(
    fc.property(
      positions(24),
      fc.constantFrom(...ALL_RULES),
      ...limits,
      (position, rules, sowings, turns) => {
        expect(lookAhead(position, rules, sowings, 'stores', turns)).toEqual(
          optionsOf(position, rules).map((option) => ({
            pit: option.pit,
            value: leadOf(position) + gainOf(option, rules, sowings, turns),
          })),
        );
      },
    ),
    { numRuns: 50 },
  );
});
