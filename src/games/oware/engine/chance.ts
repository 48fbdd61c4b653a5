// The chance of winning that a player is told for a value of the search.

/** A value this much higher multiplies the odds by e. It is fitted to the engine's games against itself. */
const VALUE_OF_ODDS = 256;

/** From 0 to 1. A draw counts as half a win. */
export function statedChance(value: number): number {
  return 1 / (1 + Math.exp(-value / VALUE_OF_ODDS));
}
