// The Oware engine as its callers see it: a level's move, and the chance after each pit.
import { createDice, type Seed } from '../../../core/random.js';
import { PITS } from '../../sowing/board.js';
import type { Level } from '../opponents.js';
import { historyOf, type OwareState } from '../rules/game.js';
import { legalPits } from '../rules/position.js';
import { chanceOf, VALUE_SCALE, type Network } from './network.js';
import { PackedGame } from './packed-game.js';
import { MAX_PLIES, Search, type Limits } from './search.js';

/** Within `assets`. */
export const SHIPPED_WEIGHTS = 'engine/oware-1.weights';

/**
 * How many moves each level looks ahead, and the typical size of its misjudgements, in log-odds.
 * They are drawn afresh for each move, so no level can be beaten by heart.
 */
export const STRENGTHS: Record<Exclude<Level, 'beginner'>, { depth?: number; noise: number }> = {
  rowdy: { depth: 1, noise: 2.5 },
  hasty: { depth: 1, noise: 1.2 },
  hungry: { depth: 1, noise: 0.7 },
  wary: { depth: 2, noise: 0.5 },
  thrifty: { depth: 2, noise: 0.33 },
  casual: { depth: 3, noise: 0.23 },
  artful: { depth: 4, noise: 0.15 },
  strong: { depth: 6, noise: 0.1 },
  expert: { depth: 10, noise: 0.05 },
  master: { noise: 0.01 },
};

export interface Analysis {
  readonly best: number;
  /** By legal pit, an estimate of the mover's chance after it. A draw counts as half a win. */
  readonly pits: Readonly<Record<number, number>>;
  readonly depth: number;
}

function packed(state: OwareState): PackedGame {
  const positions = historyOf(state);
  return new PackedGame(positions.length + MAX_PLIES).reset(positions);
}

/** Every state that it is given has a legal pit. */
export class OwareEngine {
  private readonly search: Search;

  constructor(network: Network) {
    this.search = new Search(network);
  }

  /** The seed decides every level's move but `master`'s, which searches until it is told to stop. */
  move(state: OwareState, level: Level, seed: Seed, shouldStop: Limits['shouldStop']): number {
    const dice = createDice(`${seed} ${state.holes.join()} ${state.turn}`);
    const legal = legalPits(state);
    if (level === 'beginner' || legal.length === 1) return legal[dice.int(legal.length)]!;
    const { depth, noise } = STRENGTHS[level];
    // With Gumbel's distribution, a pit is chosen in proportion to exp(value / noise).
    const leanings = PITS.map(() =>
      Math.round(-Math.log(-Math.log(Math.max(dice.double(), 1e-9))) * noise * VALUE_SCALE),
    );
    const limits = depth === undefined ? { shouldStop } : { depth };
    return this.search.run(packed(state), { ...limits, leanings }).best + 1;
  }

  analyse(state: OwareState, limits: Pick<Limits, 'depth' | 'shouldStop'>): Analysis {
    const { best, values, depth } = this.search.run(packed(state), { ...limits, everyPit: true });
    const chances = legalPits(state).map((pit) => [pit, chanceOf(values[pit - 1]!)] as const);
    return { best: best + 1, pits: Object.fromEntries(chances), depth };
  }
}
