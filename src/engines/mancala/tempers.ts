// How each searching level thinks. `mancala ladder bots styles` checks any change to these.
import type { Sight } from './lookahead.js';
import type { Level } from './service.js';
import { bonus, exposure, handful, menace, thrift, type Taste } from './tastes.js';

/** A search stops at whichever of the two limits comes first. */
interface Horizon {
  readonly sowings: number;
  readonly turns: number;
}

/** The searching levels err as people do: they see only so far, and have their weaknesses. */
export interface Temper {
  /** One is drawn by lot on each move. */
  readonly horizons: readonly Horizon[];
  readonly sight: Sight;
  /** While `OPENING_STONES` are in play it has these horizons instead, and thinks only of the stores. */
  readonly opening?: readonly Horizon[];
  /** It mixes up moves that are within this many stones of each other. */
  readonly blur: number;
  /** What it would pay, in stones, to play a pit. */
  readonly liking?: Taste;
}

export const OPENING_STONES = 37;
/** Keeps a look at whole turns quick where bonus turns abound, as in avalanches. */
const MOST_SOWINGS = 12;

function sowings(...counts: number[]): Horizon[] {
  return counts.map((count) => ({ sowings: count, turns: count }));
}

function turns(...counts: number[]): Horizon[] {
  return counts.map((count) => ({ sowings: MOST_SOWINGS, turns: count }));
}

function worth(stones: number, taste: Taste): Taste {
  return (position, pit, rules) => stones * taste(position, pit, rules);
}

/** Any bonus turn outweighs the blur. A longer sowing tends to go first, though it may spoil the others. */
const longBonus: Taste = (position, pit, rules) =>
  bonus(position, pit, rules) * (10 + handful(position, pit, rules));

export const TEMPERS: Record<Exclude<Level, 'beginner' | 'casual' | 'perfect'>, Temper> = {
  rowdy: { horizons: sowings(1), sight: 'stores', blur: 22, liking: worth(4.5, handful) },
  hasty: { horizons: sowings(1), sight: 'stores', blur: 500, liking: worth(100, longBonus) },
  hungry: { horizons: [...sowings(1, 1), ...turns(1)], sight: 'stores', blur: 1.3 },
  wary: {
    horizons: [...sowings(1, 1, 2), ...turns(2)],
    sight: 'stores',
    blur: 1.4,
    liking: worth(-3, exposure),
  },
  thrifty: { horizons: sowings(2, 3), sight: 'stores', blur: 1.7, liking: worth(1.1, thrift) },
  artful: {
    opening: turns(2, 3),
    horizons: turns(4, 5, 6),
    sight: 'position',
    blur: 1.4,
    liking: worth(0.6, menace),
  },
  strong: {
    opening: turns(2, 2, 2, 3),
    horizons: sowings(10, 11),
    sight: 'position',
    blur: 0.6,
  },
  expert: { horizons: sowings(11, 12, 13), sight: 'position', blur: 0.5 },
};
