// The character that stands for each of the computer's levels.
import { capitalised } from '../core/text.js';
import type { Level } from '../engines/mancala/service.js';

export const OPPONENTS: Record<Level, { readonly animal: string; readonly style: string }> = {
  beginner: { animal: 'Chick', style: 'Picks any pit. Good for a first game.' },
  rowdy: { animal: 'Puppy', style: 'Loves to scatter a big handful.' },
  hasty: { animal: 'Hare', style: 'Never passes up a bonus turn.' },
  hungry: { animal: 'Piglet', style: 'Gobbles what it can, and never looks ahead.' },
  wary: { animal: 'Tortoise', style: 'Keeps its stones safe from steals.' },
  thrifty: { animal: 'Squirrel', style: 'Hoards stones on its side for the end.' },
  casual: { animal: 'Cat', style: 'Spots steals and bonus turns, but does not plan.' },
  artful: { animal: 'Fox', style: 'Sets traps, and lives to steal.' },
  strong: { animal: 'Bear', style: 'Looks a few moves ahead, and sometimes slips.' },
  expert: { animal: 'Owl', style: 'Looks far ahead, and rarely slips.' },
  perfect: { animal: 'Dragon', style: 'Plays proven moves.' },
};

/** Such as `Hasty Hare`. */
export function opponentName(level: Level): string {
  return `${capitalised(level)} ${OPPONENTS[level].animal}`;
}
