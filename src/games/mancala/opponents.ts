// The computer's levels at Mancala, and the character that stands for each.
import * as v from 'valibot';
import type { Opponent } from '../../core/two-player.js';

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

export const OPPONENTS: Record<Level, Omit<Opponent, 'level'>> = {
  beginner: { animal: 'Chick', style: 'Picks any pit. Good for a first game.' },
  rowdy: { animal: 'Puppy', style: 'Loves to scatter a big handful.' },
  hasty: { animal: 'Hare', style: 'Never passes up a bonus turn.' },
  hungry: { animal: 'Piglet', style: 'Gobbles all it can, blind to your reply.' },
  wary: { animal: 'Tortoise', style: 'Keeps its stones safe from steals.' },
  thrifty: { animal: 'Squirrel', style: 'Saves up its biggest pile for later.' },
  casual: { animal: 'Cat', style: 'Spots steals and bonus turns, but does not plan.' },
  artful: { animal: 'Fox', style: 'Sets traps, and lives to steal.' },
  strong: { animal: 'Bear', style: 'Dozes at first, then plays a fierce ending.' },
  expert: { animal: 'Owl', style: 'Looks far ahead from the first move.' },
  perfect: {
    animal: 'Dragon',
    style: 'Punishes every slip, and sets traps when behind.',
    winsGoingFirst: true,
  },
};

/** A level from a seat or a form, which was checked against the game's own. */
export function asLevel(level: string): Level {
  return v.parse(v.picklist(LEVELS), level);
}
