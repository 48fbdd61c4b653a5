// Tells a player why a pit cannot be played.
import type { Result } from '../../../core/result.js';
import { playSound } from '../../platform/sound.js';
import { notify } from '../../ui/notices.js';

export const INVALID_MOVE = 'invalid move';

export function showIfInvalid(move: Result<unknown>): void {
  if (move.ok || move.error.code === 'game-over') return;
  playSound({ type: 'invalid' });
  notify({ kind: 'warning', text: move.error.message, topic: INVALID_MOVE });
}
