// How each searching level thinks. The benchmark `mancala ladder` checks any change to these.
import type { Level } from './service.js';
import { bonus, exposure, handful, hoard, menace, type Taste } from './tastes.js';

/** The searching levels err as people do: they see only so far, and have their weaknesses. */
interface Temper {
  /** It looks one of these numbers of sowings ahead, by lot on each move. */
  readonly depths: readonly number[];
  readonly sight: 'stores' | 'position';
  /** It mixes up moves that are within this many stones of each other. */
  readonly blur: number;
  /** What it would pay, in stones, to play a pit. */
  readonly liking?: Taste;
}

function worth(stones: number, taste: Taste): Taste {
  return (position, pit, rules) => stones * taste(position, pit, rules);
}

export const TEMPERS: Record<Exclude<Level, 'beginner' | 'casual' | 'perfect'>, Temper> = {
  rowdy: { depths: [1], sight: 'stores', blur: 12, liking: worth(2, handful) },
  hasty: { depths: [1], sight: 'stores', blur: 30, liking: worth(200, bonus) },
  hungry: { depths: [1], sight: 'stores', blur: 1 },
  wary: { depths: [1, 2], sight: 'stores', blur: 2, liking: worth(-2, exposure) },
  thrifty: { depths: [2, 3], sight: 'stores', blur: 2, liking: worth(0.4, hoard) },
  artful: { depths: [5, 6, 7], sight: 'stores', blur: 1, liking: worth(0.3, menace) },
  strong: { depths: [7, 8, 9], sight: 'stores', blur: 1 },
  expert: { depths: [11, 12, 13], sight: 'position', blur: 0.5 },
};
