// The keyboard in both editors: type a number, then Space for the next place.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hasModifier } from '../../ui/keys.js';

export interface EditorKeys {
  /** Selects the board's holes or cells, in the order that they are entered. */
  readonly places: string;
  readonly cursor: number;
  onCursor(place: number): void;
  onDigit(digit: number): void;
  onNext(): void;
  onBack(): void;
  onDone(): void;
}

interface EditorProps {
  ref: RefObject<HTMLDivElement | null>;
  onKeyDownCapture: (event: KeyboardEvent) => void;
  onFocusIn: (event: FocusEvent) => void;
}

function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** Props for the editor's outer element. On the board, the focus and the cursor follow each other. */
export function useEditorKeys(keys: EditorKeys): EditorProps {
  const ref = useRef<HTMLDivElement>(null);
  // A dialog that closes with the editor hands the focus back after the element has gone.
  const places = (): HTMLElement[] => [
    ...(ref.current?.querySelectorAll<HTMLElement>(keys.places) ?? []),
  ];
  const focusCursor = (): void => places()[keys.cursor]?.focus({ preventScroll: true });
  const isOnBoard = (target: unknown): boolean => places().includes(target as HTMLElement);
  useLayoutEffect(focusCursor, []);
  useLayoutEffect(() => {
    if (isOnBoard(document.activeElement)) focusCursor();
  }, [keys.cursor]);

  return {
    ref,
    onKeyDownCapture(event) {
      if (hasModifier(event) || (event.target as Element).closest('dialog, select')) return;
      const digit = digitOf(event);
      if (digit !== undefined) keys.onDigit(digit);
      else if (event.key === 'Backspace') keys.onBack();
      else if (!isOnBoard(event.target)) return;
      else if ([' ', ','].includes(event.key)) keys.onNext();
      else if (event.key === 'Enter') keys.onDone();
      else return;
      event.preventDefault();
      event.stopPropagation();
      if (!isOnBoard(event.target)) focusCursor();
    },
    onFocusIn({ target }) {
      const place = places().indexOf(target as HTMLElement);
      if (place >= 0 && place !== keys.cursor) keys.onCursor(place);
    },
  };
}
