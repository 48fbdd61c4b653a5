// What every game's editor has: typing by keyboard, pasting, Done and Cancel.
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/analysis.js';
import * as common from '../../../messages/compiled/common.js';
import { startLine } from '../../../coach/analysis/line.js';
import { readPaste } from '../../../coach/analysis/notation.js';
import type { Result } from '../../../core/result.js';
import { orShowRefusal } from '../../games/refusal.js';
import { Button, type Actions } from '../../ui/button.js';
import { hasModifier } from '../../ui/keys.js';
import { StudyScreen } from './study.js';
import type { EditorProps } from './game.js';
import { PasteDialog, usePaste } from './paste.js';

/** On a keyboard, the player types a number, and then Space for the next place. */
interface EditorKeys {
  /** Selects the board's holes or cells, in the order that they are entered. */
  readonly places: string;
  readonly cursor: number;
  onCursor(place: number): void;
  onDigit(digit: number): void;
  onNext(): void;
  onBack(): void;
}

interface KeyProps {
  ref: RefObject<HTMLDivElement | null>;
  onKeyDownCapture: (event: KeyboardEvent) => void;
  onFocusIn: (event: FocusEvent) => void;
}

function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** Props for the editor's outer element. On the board, the focus and the cursor follow each other. */
function useEditorKeys(keys: EditorKeys, onDone: () => void): KeyProps {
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
      else if (event.key === 'Enter') onDone();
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

interface Props<Frame> extends EditorProps<Frame> {
  /** What has been entered so far. It must stay the same object until that changes. */
  frame: Frame;
  /** The frame to analyse, or why what has been entered is not one. */
  check: () => Result<Frame>;
  keys: EditorKeys;
  /** Says in the Paste dialog how a position is written. */
  advice: string;
  /** The game's own items. */
  menu: Actions;
  /** A panel, the board and a keypad. */
  children: ComponentChildren;
}

/** Nothing changes on the analysis board until Done. */
export function Editor<Frame>(props: Props<Frame>): VNode {
  const { notation, frame, onDone } = props;
  const [isPasting, setPasting] = useState(false);
  const done = (): void => orShowRefusal(props.check(), (checked) => onDone(startLine(checked)));
  useLayoutEffect(() => props.onEnter(frame), [frame]);
  usePaste((text) => orShowRefusal(readPaste(notation, text, frame), onDone));
  return (
    <StudyScreen
      title={say.setUp}
      class={`study-${props.game.look} editing`}
      help={props.game.help()}
      menu={[{ label: say.paste, icon: 'paste', onClick: () => setPasting(true) }, ...props.menu]}
    >
      <div class="study-editor" {...useEditorKeys(props.keys, done)}>
        {props.children}
        <div class="study-tools">
          <Button onClick={props.onCancel}>{common.cancel}</Button>
          <Button kind="primary" onClick={done}>
            {say.done}
          </Button>
        </div>
        {isPasting && (
          <PasteDialog
            text={notation.format(frame)}
            advice={props.advice}
            read={(text) => readPaste(notation, text, frame)}
            onRead={onDone}
            onClose={() => setPasting(false)}
          />
        )}
      </div>
    </StudyScreen>
  );
}
