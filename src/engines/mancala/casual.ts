// The `casual` level: it weighs offence, defence and bonus turns, as a person does at the board.
import type { Dice } from '../../core/random.js';
import type { Position } from '../../games/mancala/position.js';
import type { Rules } from '../../games/mancala/rules.js';
import { optionsOf, type Option } from './options.js';
import type { ChosenMove } from './service.js';

/** How many bonus turns in a row it follows. */
const FOLLOW_UPS = 3;
/** A threat counts for less than a stone in hand: the opponent may miss it. */
const DEFENCE_WEIGHT = 0.6;
/** Moves closer than this many stones look alike. */
const WHIM = 1.5;

const REASONS = ['bonus', 'offence', 'defence'] as const;

/** What a pit is worth on each count, in stones. */
type Merits = Record<(typeof REASONS)[number], number>;

function totalOf({ offence, defence, bonus }: Merits): number {
  return offence + defence + bonus;
}

/** The most that the opponent can take at once, with two bonus turns to prepare it. */
function threatIn(position: Position, rules: Rules, followUps = 2): number {
  const takes = optionsOf(position, rules).map(({ gain, sign, after }) =>
    sign > 0 && followUps > 0 ? gain + threatIn(after, rules, followUps - 1) : gain,
  );
  return takes.length === 0 ? 0 : Math.max(...takes);
}

function meritsOf({ after, gain, sign }: Option, rules: Rules, followUps: number): Merits {
  if (sign < 0) {
    return { offence: gain, defence: -DEFENCE_WEIGHT * threatIn(after, rules), bonus: 0 };
  }
  if (followUps === 0) return { offence: 0, defence: 0, bonus: gain };
  const next = optionsOf(after, rules)
    .map((option) => meritsOf(option, rules, followUps - 1))
    .reduce((best, merits) => (totalOf(merits) > totalOf(best) ? merits : best));
  return { offence: 0, defence: next.defence, bonus: gain + next.offence + next.bonus };
}

/** The move, with the count on which it most stands out from the others, if there is one. */
export function casualMove(position: Position, rules: Rules, dice: Dice): ChosenMove {
  const [chosen, ...others] = optionsOf(position, rules)
    .map((option) => {
      const merits = meritsOf(option, rules, FOLLOW_UPS);
      return { option, merits, score: totalOf(merits) + WHIM * dice.double() };
    })
    .sort((a, b) => b.score - a.score);
  const { option, merits } = chosen!;
  const edgeIn = (reason: keyof Merits): number =>
    others.reduce((edge, other) => edge + merits[reason] - other.merits[reason], 0);
  const [reason] = REASONS.filter((each) => edgeIn(each) > 0)
    .filter((each) => each === 'defence' || merits[each] > 0)
    .sort((a, b) => edgeIn(b) - edgeIn(a));
  return reason ? { pit: option.pit, reason } : { pit: option.pit };
}
