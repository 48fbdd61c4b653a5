// How a tile slides, pops or grows, as keyframes that the compositor can play alone.
import type { TilePiece } from './pieces.js';

const POP_MS = 140;
const GROW_MS = 130;
/** A spawned tile starts to grow this far through the slide. */
const GROW_AFTER = 0.7;
const EASING = 'ease-out';
const [UNSEEN, WHOLE, HOME] = ['scale(0)', 'scale(1)', 'translate(0,0)'];

/** A wait is a keyframe and not a delay, whose end would wake the page's thread for another frame. */
export function motionOf(
  { at, arrival, isSpare }: TilePiece,
  slideMs: number,
): { frames: Keyframe[]; ms: number } {
  if (typeof arrival === 'object') {
    // Half of a merge stays until the tile that covers it has popped.
    const ms = isSpare ? slideMs + POP_MS : slideMs;
    const away = `translate(${(arrival.col - at.col) * 100}%,${(arrival.row - at.row) * 100}%)`;
    const stay = isSpare ? [{ transform: HOME, offset: slideMs / ms }] : [];
    return { frames: [{ transform: away, easing: EASING }, ...stay, { transform: HOME }], ms };
  }
  const isMerged = arrival === 'merged';
  const wait = isMerged ? slideMs : slideMs * GROW_AFTER;
  const ms = wait + (isMerged ? POP_MS : GROW_MS);
  const frames = [
    { transform: UNSEEN, easing: 'step-end' },
    { transform: isMerged ? WHOLE : UNSEEN, offset: wait / ms, easing: EASING },
    ...(isMerged ? [{ transform: 'scale(1.14)', easing: EASING }] : []),
    { transform: WHOLE },
  ];
  return { frames, ms };
}
