// Where a new tile appears, and what it is worth.
import type { RandomSource } from '../../../core/random.js';

export const CHANCE_OF_FOUR = 0.1;

/** Draws one of `places`, which must not be empty, and then a value: the order the Java course uses. */
export function drawSpawn<Place>(
  places: readonly Place[],
  random: RandomSource,
): { at: Place; value: number; random: RandomSource } {
  const place = random.nextInt(places.length);
  const chance = place.next.nextDouble();
  return {
    at: places[place.value]!,
    value: chance.value < CHANCE_OF_FOUR ? 4 : 2,
    random: chance.next,
  };
}
