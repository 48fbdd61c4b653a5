// Asks the engine about an Oware position for longer and longer.
import type { Analyst } from '../engine/analyst.js';
import { percentOf } from '../engine/chance.js';
import type { OwareState } from '../rules/game.js';
import { legalPits } from '../rules/position.js';

/** The positions searched in each round. The first gives an answer at once. */
const ROUNDS = [50_000, 500_000, 3_000_000];

export interface Assessment {
  /** Every legal pit, the best first, with the mover's chance after it, from 0 to 1. */
  readonly pits: readonly { readonly pit: number; readonly chance: number }[];
  /** No better answer will follow. */
  readonly isFinal: boolean;
}

/** The state has a legal pit. */
export async function* assessmentsOf(
  state: OwareState,
  analyse: Analyst,
  signal: AbortSignal,
): AsyncGenerator<Assessment> {
  for (const nodes of ROUNDS) {
    const { pits, values } = await analyse(state, nodes, signal);
    yield {
      pits: legalPits(state)
        .sort((a, b) => values[b]! - values[a]!)
        .map((pit) => ({ pit, chance: percentOf(pits[pit]!) / 100 })),
      isFinal: nodes === ROUNDS.at(-1),
    };
  }
}
