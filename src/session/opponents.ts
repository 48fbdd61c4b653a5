// The character that stands for each of the computer's levels.
import { capitalised } from '../core/text.js';
import type { Level } from '../engines/mancala/service.js';

export const OPPONENTS: Record<Level, { readonly animal: string; readonly style: string }> = {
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
  perfect: { animal: 'Dragon', style: 'Punishes every slip, and sets traps when behind.' },
};

/** Such as `Hasty Hare`. */
export function opponentName(level: Level): string {
  return `${capitalised(level)} ${OPPONENTS[level].animal}`;
}
