// Keys that work anywhere on a screen, except where they already mean something.
import { useLayoutEffect, useRef } from 'preact/hooks';

const TYPING =
  'input:not([type=checkbox], [type=radio], [type=range]), textarea, [contenteditable]';
const TAKES_ARROWS = 'input:not([type=checkbox]), select';

let areLettersAllowed = true;

export function allowLetterKeys(areAllowed: boolean): void {
  areLettersAllowed = areAllowed;
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

function isTaken({
  target,
  key,
  ctrlKey,
  metaKey,
  defaultPrevented,
  isComposing,
}: KeyboardEvent): boolean {
  if (defaultPrevented || isComposing || isDialogOpen()) return true;
  if (key.length === 1 && !ctrlKey && !metaKey && !areLettersAllowed) return true;
  return (
    target instanceof Element &&
    (target.matches(TYPING) || (key.length > 1 && target.matches(TAKES_ARROWS)))
  );
}

/** True when Ctrl, Alt or Cmd is down: such keys belong to the browser or a screen reader. */
export function hasModifier({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || altKey || metaKey;
}

/** A key's name in lower case. A letter of another alphabet counts as the Latin one in its place. */
export function keyNameOf({ key, code }: KeyboardEvent): string {
  const latin = /^(?!\p{sc=Latin})[\p{L}\p{M}]+$/u.test(key) && /^Key(.)$/.exec(code)?.[1];
  return (latin || key).toLowerCase();
}

const BOARD = '[role=grid], .holes';

export function focusBoard(): void {
  document.querySelector<HTMLElement>(BOARD)?.focus({ preventScroll: true });
}

/** Moves the focus to the board, for a button that is removed when pressed. */
export function thenFocusBoard(action: () => void): () => void {
  return () => {
    action();
    focusBoard();
  };
}

/** For a mouse press on a board: it takes the keys back from a field, and focuses no cell or pit. */
export function takeKeysBack(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement?.matches('input, select, textarea, [role=gridcell]'))
    (event.target as Element).closest<HTMLElement>(BOARD)?.focus({ preventScroll: true });
}

/** Offers key presses to `handle`, which returns true for those it used. Not while typing or in a dialog. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  // Before the first paint, so that no key is missed once the board shows.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!isTaken(event) && latest.current(event)) event.preventDefault();
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}

/** Like `useKeys`, where `read` says what a key asks for, if anything. */
export function useKeysFor<Request>(
  read: (event: KeyboardEvent) => Request | undefined,
  act: (request: Request) => void,
): void {
  useKeys((event) => {
    const request = read(event);
    if (request !== undefined) act(request);
    return request !== undefined;
  });
}

/** Runs the action of a letter that is pressed without Ctrl, Alt or Cmd. */
export function useLetterKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useKeysFor(
    (event) => (hasModifier(event) ? undefined : actions[keyNameOf(event)]),
    (action) => action(),
  );
}
