// The computer's levels at Mancala.
import * as v from 'valibot';

/** The computer's levels, weakest first: the rungs of the ladder. */
export const LEVELS = [
  'beginner',
  'rowdy',
  'hasty',
  'hungry',
  'wary',
  'thrifty',
  'casual',
  'artful',
  'strong',
  'expert',
  'perfect',
] as const;
export type Level = (typeof LEVELS)[number];

/** A level from a seat or a form, which was checked against the game's own. */
export function asLevel(level: string): Level {
  return v.parse(v.picklist(LEVELS), level);
}
