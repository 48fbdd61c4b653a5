// Which sound a 2048 move makes. It imports no audio code, so a screen may import it directly.
import { largestMerge, type Event2048 } from '../../../games/2048/game.js';
import type { Sound } from './music/sounds.js';

/** The one sound of a move: its win, its end, its largest merge, or else its slide. */
export function soundOfTilt(events: readonly Event2048[]): Sound {
  if (events.some(({ type }) => type === 'won')) return { type: 'win' };
  if (events.some(({ type }) => type === 'over')) return { type: 'end' };
  const value = largestMerge(events);
  return value > 0 ? { type: 'merge', value } : { type: 'slide' };
}
