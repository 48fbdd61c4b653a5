// A starting board that no opening book covers, and that is the same for both sides.
import type { Dice } from '../../core/random.js';
import { PITS, type Position } from './position.js';
import type { Rules } from './rules.js';

/** The usual number of stones a side, scattered so that no pit is empty. */
export function randomStart({ stones }: Rules, dice: Dice): Position {
  const pits = PITS.map(() => 1);
  for (let left = (stones - 1) * pits.length; left > 0; left--) pits[dice.int(pits.length)]!++;
  return { holes: [...pits, 0, ...pits, 0], turn: 'south' };
}
