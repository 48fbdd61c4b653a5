// Tells a player why a move, or something typed, was refused.
import type { Result } from '../../core/result.js';
import { playSound } from '../platform/sound.js';
import { dismiss, notify } from '../ui/notices.js';

const REFUSAL = 'refusal';

export function dismissRefusal(): void {
  dismiss(REFUSAL);
}

/** Returns the result. A success clears any earlier refusal, and a failure is shown with a sound. */
export function orShowRefusal<Value>(result: Result<Value>, use?: (value: Value) => void): void {
  if (result.ok) {
    dismissRefusal();
    return use?.(result.value);
  }
  playSound({ type: 'invalid' });
  notify({ kind: 'warning', text: result.error.message, topic: REFUSAL });
}

/** As `orShowRefusal`, but a move after the end of the game is ignored silently. */
export function refuseUnlessOver(move: Result<unknown>): void {
  if (!move.ok && move.error.code !== 'game-over') orShowRefusal(move);
}
