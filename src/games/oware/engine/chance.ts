// The chance of winning that a player is told for a value of the search.

/** A value this much higher multiplies the odds by e. It is fitted to the engine's games against itself. */
const VALUE_OF_ODDS = 142;

/** From 0 to 1. A draw counts as half a win. */
export function statedChance(value: number): number {
  return 1 / (1 + Math.exp(-value / VALUE_OF_ODDS));
}

/** A whole percentage. It is never 0 or 100, since an estimate is never sure. */
export function percentOf(chance: number): number {
  return Math.max(1, Math.min(99, Math.round(100 * chance)));
}
