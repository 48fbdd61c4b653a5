// The levels below `perfect`. Each move follows from the position, the rules and the seed.
import { createDice, type Dice } from '../../core/random.js';
import { formatPosition } from '../../games/mancala/notation.js';
import { legalPits, stonesInPlay, type Position } from '../../games/mancala/position.js';
import type { Rules } from '../../games/mancala/rules.js';
import { casualMove } from './casual.js';
import { lookAhead } from './lookahead.js';
import type { ChosenMove, Level } from './service.js';
import { OPENING_STONES, TEMPERS, type Temper } from './tempers.js';

/** A level that needs no tables. */
export type FallibleLevel = Exclude<Level, 'perfect'>;

/** With the position mixed in, one seed serves a whole game without repeating its rolls. */
export function diceAt(position: Position, seed: string): Dice {
  return createDice(`${seed} ${formatPosition(position)}`);
}

export function pick<T>(choices: readonly T[], dice: Dice): T {
  return choices[dice.int(choices.length)]!;
}

function temperAt(position: Position, temper: Temper): Temper {
  const { opening, blur } = temper;
  const isOpening = opening && stonesInPlay(position) >= OPENING_STONES;
  return isOpening ? { horizons: opening, sight: 'stores', blur } : temper;
}

export function fallibleMove(
  position: Position,
  rules: Rules,
  level: FallibleLevel,
  seed: string,
): ChosenMove {
  const dice = diceAt(position, seed);
  if (level === 'beginner') return { pit: pick(legalPits(position), dice) };
  if (level === 'casual') return casualMove(position, rules, dice);
  const { horizons, sight, blur, liking } = temperAt(position, TEMPERS[level]);
  const { sowings, turns } = pick(horizons, dice);
  const [best] = lookAhead(position, rules, sowings, sight, turns)
    .map(({ pit, value }) => ({
      pit,
      seen: value + (liking?.(position, pit, rules) ?? 0) + blur * dice.double(),
    }))
    .sort((a, b) => b.seen - a.seen);
  return { pit: best!.pit };
}
