// The levels below `perfect`. Each move follows from the position, the rules and the seed.
import { createDice, type Dice } from '../../../core/random.js';
import { formatPosition } from '../rules/notation.js';
import { legalPits, stonesInPlay, type Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { lookAhead, type LeafValue } from './lookahead.js';
import { optionsOf, type Option } from './options.js';
import {
  bonusTurn,
  stealLeftOpen,
  stonesSown,
  stealAndThreat,
  sparesFullest,
  type PitMeasure,
} from './pit-measures.js';
import type { ChosenMove, Level } from './service.js';

/** A level that needs no tables. */
export type FallibleLevel = Exclude<Level, 'perfect'>;

/** A search stops at whichever of the two limits comes first. */
interface Depth {
  readonly sowings: number;
  readonly turns: number;
}

/** How a searching level plays. It errs as people do: it sees only so far, and has preferences. */
interface Style {
  /** One is drawn by lot on each move. */
  readonly depths: readonly Depth[];
  readonly leafValue: LeafValue;
  /** While `OPENING_STONES` are in play it searches to these depths instead, and counts only the stores. */
  readonly opening?: readonly Depth[];
  /** It mixes up moves that are within this many stones of each other. */
  readonly noise: number;
  /** What it adds to a pit's value, in stones, because it likes such a move. */
  readonly preference?: PitMeasure;
}

export const OPENING_STONES = 37;
/** Keeps a look at whole turns quick where bonus turns abound, as in avalanches. */
const MOST_SOWINGS = 12;

function sowings(...counts: number[]): Depth[] {
  return counts.map((count) => ({ sowings: count, turns: count }));
}

function turns(...counts: number[]): Depth[] {
  return counts.map((count) => ({ sowings: MOST_SOWINGS, turns: count }));
}

function weighted(stones: number, measure: PitMeasure): PitMeasure {
  return (position, pit, rules) => stones * measure(position, pit, rules);
}

/** Any bonus turn outweighs the noise. It tends to take the longest first, which may spoil the others. */
const longBonus: PitMeasure = (position, pit, rules) =>
  bonusTurn(position, pit, rules) * (10 + stonesSown(position, pit, rules));

/** After changing these, run the benchmarks `mancala ladder bots styles`. */
const STYLES: Record<Exclude<Level, 'beginner' | 'casual' | 'perfect'>, Style> = {
  rowdy: {
    depths: sowings(1),
    leafValue: 'stores',
    noise: 22,
    preference: weighted(4.5, stonesSown),
  },
  hasty: {
    depths: sowings(1),
    leafValue: 'stores',
    noise: 500,
    preference: weighted(100, longBonus),
  },
  hungry: { depths: [...sowings(1, 1), ...turns(1)], leafValue: 'stores', noise: 1.3 },
  wary: {
    depths: [...sowings(1, 1, 2), ...turns(2)],
    leafValue: 'stores',
    noise: 1.4,
    preference: weighted(-3, stealLeftOpen),
  },
  thrifty: {
    depths: sowings(2, 3),
    leafValue: 'stores',
    noise: 1.7,
    preference: weighted(1.1, sparesFullest),
  },
  artful: {
    opening: turns(2, 3),
    depths: turns(4, 5, 6),
    leafValue: 'position',
    noise: 1.4,
    preference: weighted(0.6, stealAndThreat),
  },
  strong: {
    opening: turns(2, 2, 2, 3),
    depths: sowings(10, 11),
    leafValue: 'position',
    noise: 0.6,
  },
  expert: { depths: sowings(11, 12, 13), leafValue: 'position', noise: 0.5 },
};

// `casual` does not search. It weighs offence, defence and bonus turns, as a person does.

/** How many bonus turns in a row it follows. */
const FOLLOW_UPS = 3;
/** A threat counts for less than a stone in hand: the opponent may miss it. */
const DEFENCE_WEIGHT = 0.6;
/** It mixes up moves that are within this many stones of each other. */
const CASUAL_NOISE = 1.5;

const REASONS = ['bonus', 'offence', 'defence'] as const;

/** What a pit is worth in each respect, in stones. */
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

/** The move, and as its reason the merit in which it most exceeds the other moves, if any. */
function casualMove(position: Position, rules: Rules, dice: Dice): ChosenMove {
  const [chosen, ...others] = optionsOf(position, rules)
    .map((option) => {
      const merits = meritsOf(option, rules, FOLLOW_UPS);
      return { option, merits, score: totalOf(merits) + CASUAL_NOISE * dice.double() };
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

/** With the position mixed in, one seed serves a whole game without repeating its rolls. */
export function diceAt(position: Position, seed: string): Dice {
  return createDice(`${seed} ${formatPosition(position)}`);
}

export function pick<T>(choices: readonly T[], dice: Dice): T {
  return choices[dice.int(choices.length)]!;
}

function styleAt(position: Position, style: Style): Style {
  const { opening, noise } = style;
  const isOpening = opening && stonesInPlay(position) >= OPENING_STONES;
  return isOpening ? { depths: opening, leafValue: 'stores', noise } : style;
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
  const { depths, leafValue, noise, preference } = styleAt(position, STYLES[level]);
  const { sowings, turns } = pick(depths, dice);
  const [best] = lookAhead(position, rules, sowings, leafValue, turns)
    .map(({ pit, value }) => ({
      pit,
      seen: value + (preference?.(position, pit, rules) ?? 0) + noise * dice.double(),
    }))
    .sort((a, b) => b.seen - a.seen);
  return { pit: best!.pit };
}
