// The field for the name that friends see.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../core/text.js';
import { checkName } from '../../../scores/name.js';
import { identity, ownName } from '../../platform/storage/identity.js';
import { TextField } from '../../ui/fields.js';

interface NameField {
  readonly field: VNode;
  /** Keeps the name as `ownName()`, and returns it. With a bad one, the field says why instead. */
  readonly take: () => string | undefined;
}

export function useNameField(): NameField {
  const [typed, setTyped] = useState<string>();
  const [isTaken, setTaken] = useState(false);
  const name = typed ?? ownName();
  const checked = checkName(name);
  const isBlank = name.trim() === '';
  const lack = isTaken ? 'Type a name, so that your friend knows who you are.' : undefined;
  const error = checked.ok ? undefined : isBlank ? lack : capitalised(checked.error.message);
  return {
    field: (
      <div class="name-field">
        <TextField label="Your name" value={name} error={error} onChange={setTyped} />
      </div>
    ),
    take() {
      setTaken(true);
      if (checked.ok) identity.update({ name: checked.value });
      else document.querySelector<HTMLElement>('.name-field input')?.focus();
      return checked.ok ? checked.value : undefined;
    },
  };
}
