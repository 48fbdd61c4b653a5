// The openings of a match: a few random sowings each.
import { createDice, type Dice } from '../../../core/random.js';
import { unwrap } from '../../../core/result.js';
import { formatPosition } from '../rules/notation.js';
import { isOver, legalPits, type Position } from '../rules/position.js';
import { startPosition, type Rules } from '../rules/rules.js';
import { sow } from '../rules/sow.js';

const LEAST_SOWINGS = 2;
const ATTEMPTS = 20;

/** The first position of a random game that is not `used`, if it has one. */
function unusedPosition(rules: Rules, dice: Dice, used: Set<string>): Position | undefined {
  let position = startPosition(rules);
  for (let sown = 0; !isOver(position); sown++) {
    if (sown >= LEAST_SOWINGS && !used.has(formatPosition(position))) return position;
    const pits = legalPits(position);
    position = unwrap(sow(position, pits[dice.int(pits.length)]!, rules)).position;
  }
  return undefined;
}

/**
 * Without end, and longer as the short ones are used up. A repeat would only repeat the games of
 * players who use no chance, so there is none until new ones are hard to find.
 */
export function* variedOpenings(rules: Rules, seed: string): Generator<Position, never> {
  const dice = createDice(`${seed} openings`);
  const used = new Set<string>();
  for (let misses = 0; ;) {
    const position = unusedPosition(rules, dice, used);
    if (position) {
      used.add(formatPosition(position));
      misses = 0;
      yield position;
    } else if (++misses % ATTEMPTS === 0) used.clear();
  }
}
