// A box for a board's text, which also takes a chosen, dropped or pasted file.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/lab.js';
import { Button } from '../../ui/button.js';
import { receiveChosenFile, type Receiver, useIncoming } from './incoming.js';

interface BoardFieldProps {
  label: string;
  value: string;
  error: string | undefined;
  autofocus?: boolean;
  /** The text was typed, or arrived whole from a file of that name. */
  onChange: (text: string, fileName?: string) => void;
}

export function BoardField({ label, value, error, autofocus, onChange }: BoardFieldProps): VNode {
  const id = useId();
  const [fileError, setFileError] = useState<string>();
  const receive: Receiver = (text, fileName) => {
    setFileError(text.ok ? undefined : text.error.message);
    if (text.ok) onChange(text.value, fileName);
  };
  const isHeldOver = useIncoming(receive);
  const problem = fileError ?? error;
  return (
    <div class={`field lab-field ${isHeldOver ? 'held-over' : ''}`}>
      <div class="lab-field-head">
        <label class="field-label" for={id}>
          {label}
        </label>
        <Button kind="quiet" icon="upload" onClick={() => void receiveChosenFile(receive)}>
          {say.openFile}
        </Button>
      </div>
      <textarea
        id={id}
        rows={4}
        wrap="off"
        value={value}
        placeholder={say.pasteHere}
        autofocus={autofocus}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={problem !== undefined}
        aria-describedby={`${id}-error`}
        onInput={(event) => receive({ ok: true, value: event.currentTarget.value })}
      />
      <p id={`${id}-error`} class="error small" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}
