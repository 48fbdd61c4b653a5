// Two ways to play for nothing but one's own store, as newcomers do.
import { createDice } from '../../src/core/random.js';
import { optionsOf, type Option } from '../../src/engines/mancala/options.js';
import { formatPosition } from '../../src/games/mancala/notation.js';
import { storeOf, type Position } from '../../src/games/mancala/position.js';
import { DEFAULT_RULES } from '../../src/games/mancala/rules.js';
import type { Player } from './match.js';

/** The pits that store the most, in order. */
function fullest(options: readonly Option[], { turn }: Position): number[] {
  const most = Math.max(...options.map(({ after }) => storeOf(after, turn)));
  return options.filter(({ after }) => storeOf(after, turn) === most).map(({ pit }) => pit);
}

export const STORE_FILLERS = {
  /** Stores the most, and draws lots between equals. */
  greedy: (position, seed) => {
    const pits = fullest(optionsOf(position, DEFAULT_RULES), position);
    return pits[createDice(`greedy ${seed} ${formatPosition(position)}`).int(pits.length)]!;
  },
  /** Takes a bonus turn if it can, or else stores the most. Of equals it sows the nearest its store. */
  chaining: (position) => {
    const options = optionsOf(position, DEFAULT_RULES);
    const bonuses = options.filter(({ sign }) => sign > 0);
    return fullest(bonuses.length > 0 ? bonuses : options, position).at(-1)!;
  },
} satisfies Record<string, Player>;
