// Which tip a newcomer sees beside the board, and for how long.
import { signal } from '@preact/signals';
import { tipFor, TOPICS_TAUGHT, type Tip } from '../../../../games/2048/play/tips.js';
import * as say from '../../../../messages/compiled/play-2048.js';
import { isExplained, markExplained } from '../../../features/play/explained.js';
import { announce } from '../../../ui/notices.js';
import { session2048 as session } from './session.js';

/** A tip stays until both have passed, so that neither a quick player nor a slow reader misses it. */
const SHOWN_FOR = { moves: 5, ms: 8000 };

/** `moves` are those of the game when the tip appeared. */
export const shownTip = signal<{ tip: Tip; moves: string; since: number } | undefined>(undefined);

export function describeTip(tip: Tip): string {
  if ('tile' in tip) {
    const message = { merge: say.tipMerge, corner: say.tipCorner, inCorner: say.tipInCorner };
    return message[tip.kind]({ tile: String(tip.tile), half: String(tip.tile / 2) });
  }
  if (tip.kind === 'spawn') return say.tipSpawn;
  return matchMedia('(pointer: coarse)').matches ? say.tipSwipe : say.tipKeys;
}

/** Call when the screen opens, and whenever the board has changed. */
export function teach(): void {
  const { timeline, ranked } = session.game;
  const { moves } = timeline;
  const tip = ranked ? tipFor(timeline, (topic) => isExplained('2048', topic)) : undefined;
  if (tip) {
    shownTip.value = { tip, moves, since: performance.now() };
    announce(describeTip(tip));
    for (const topic of TOPICS_TAUGHT[tip.kind]) markExplained('2048', topic);
    return;
  }
  const shown = shownTip.peek();
  if (!shown) return;
  const movesSince = moves.length - shown.moves.length;
  const isRead = movesSince >= SHOWN_FOR.moves && performance.now() - shown.since >= SHOWN_FOR.ms;
  if (isRead || movesSince < 0 || shown.tip.kind === 'tilt') shownTip.value = undefined;
}
