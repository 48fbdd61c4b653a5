// Keeps the second of two quick taps or key presses from reaching whatever the first brought up.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';

const REPEATED_TAP_MS = 450;
const REPEATED_KEY_MS = 300;
const CONTROLS = 'a, button, summary, [type=radio], [type=checkbox]';

const shieldAt = signal<{ left: number; top: number } | null>(null);
let shieldTimer: ReturnType<typeof setTimeout> | undefined;
let lastKey: KeyboardEvent | null = null;
let isLastKeySpent = false;

/** Ignores the key that was just pressed, if it comes again at once or is held down. */
export function ignoreRepeatOfKey(): void {
  isLastKeySpent = true;
}

function onKey(event: KeyboardEvent): void {
  const isRepeat =
    event.key === lastKey?.key &&
    (event.repeat || event.timeStamp - lastKey.timeStamp < REPEATED_KEY_MS);
  if (isRepeat && isLastKeySpent) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    lastKey = event;
    isLastKeySpent = false;
  }
}

function onClick({ target, detail, clientX, clientY }: MouseEvent): void {
  const control = (target as Element).closest(CONTROLS);
  if (!control || control.closest('[data-repeatable]')) return;
  if (detail === 0) {
    if (lastKey?.key === 'Enter' || lastKey?.key === ' ') ignoreRepeatOfKey();
    return;
  }
  shieldAt.value = { left: clientX, top: clientY };
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => (shieldAt.value = null), REPEATED_TAP_MS);
}

/** Guards every control, except those inside `data-repeatable`, which are meant to be pressed in runs. */
export function guardAgainstRepeats(): void {
  window.addEventListener('keydown', onKey, { capture: true });
  window.addEventListener('click', onClick, { capture: true });
  for (const other of ['pointerdown', 'input'])
    window.addEventListener(other, () => (lastKey = null), { capture: true });
}

/** Chromium treats a swipe as a fling even if nothing scrolls, and uses up the next tap to stop it. */
export function preventCoasting(event: TouchEvent): void {
  if (event.touches.length === 1 && event.cancelable) event.preventDefault();
}

/** A swipe is never a repeat, so one that begins on the shield goes to the board below. */
function passOnSwipe(event: PointerEvent): void {
  const board = document.elementsFromPoint(event.clientX, event.clientY)[1]?.closest('.swipes');
  board?.setPointerCapture(event.pointerId);
  board?.dispatchEvent(new PointerEvent(event.type, event));
}

/** An unseen patch over the last tap. A modal dialog needs its own, since all outside it is inert. */
export function TapShield(): VNode | null {
  if (shieldAt.value === null) return null;
  const { left, top } = shieldAt.value;
  return (
    <div
      class="tap-shield"
      style={{ left: `${left}px`, top: `${top}px` }}
      onPointerDown={passOnSwipe}
      onTouchMove={preventCoasting}
      // The focus stays where the first tap put it.
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}
