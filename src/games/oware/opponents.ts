// The computer's levels at Oware.

/** Weakest first: the rungs of the ladder. */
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
  'master',
] as const;
export type Level = (typeof LEVELS)[number];
