// Tells a player why a move, or something typed, was refused.
import type { Result } from '../../core/result.js';
import { playSound } from '../platform/sound.js';
import { dismiss, notify } from '../ui/notices.js';

const REFUSAL = 'refusal';

export function dismissRefusal(): void {
  dismiss(REFUSAL);
}

/** Hands on a success, which ends any earlier refusal. A failure is shown, with a sound. */
export function orShowRefusal<Value>(result: Result<Value>, use?: (value: Value) => void): void {
  if (result.ok) {
    dismissRefusal();
    return use?.(result.value);
  }
  playSound({ type: 'invalid' });
  notify({ kind: 'warning', text: result.error.message, topic: REFUSAL });
}

/** As `orShowRefusal`, but a move too many at the end of a game is not worth a word. */
export function refuseUnlessOver(move: Result<unknown>): void {
  if (!move.ok && move.error.code !== 'game-over') orShowRefusal(move);
}
