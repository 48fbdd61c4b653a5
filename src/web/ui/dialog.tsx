// Modal dialogs on the native element, and the question "are you sure?".
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import * as common from '../../messages/compiled/common.js';
import { Button } from './button.js';
import { TapShield } from './repeat-guard.js';
import './dialog.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  wide?: boolean;
  /** A list of choices: it lies at the foot of a phone, and a tap beside it closes it. */
  sheet?: boolean;
}

/** Open for as long as it is rendered. The focus returns to where it was. */
export function Dialog({ title, onClose, children, wide, sheet }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={`dialog ${wide ? 'wide' : ''} ${sheet ? 'sheet' : ''}`}
      aria-labelledby={titleId}
      onCancel={onClose}
      // A sheet's children fill it, so only its backdrop gives the dialog itself as the target.
      onClick={({ target }) => sheet && target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon="close" iconOnly onClick={onClose}>
          {common.close}
        </Button>
      </div>
      <div class="stack">{children}</div>
      <TapShield />
    </dialog>
  );
}

export interface Confirmation {
  readonly title: string;
  readonly text: string;
  /** The label of the button that goes ahead. */
  readonly yes: string;
}

const asked = signal<(Confirmation & { answer: (yes: boolean) => void }) | null>(null);

export function confirm(question: Confirmation): Promise<boolean> {
  dropConfirmation();
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      asked.value = null;
      resolve(yes);
    };
    asked.value = { ...question, answer };
  });
}

/** Answers an open question with no, as when its screen has gone. */
export function dropConfirmation(): void {
  asked.peek()?.answer(false);
}

export function ConfirmationDialog(): VNode | null {
  if (asked.value === null) return null;
  const { title, text, yes, answer } = asked.value;
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="row end">
        <Button autofocus onClick={() => answer(false)}>
          {common.cancel}
        </Button>
        <Button kind="primary" onClick={() => answer(true)}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
