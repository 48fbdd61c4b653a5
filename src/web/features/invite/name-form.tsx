// A form that begins with the name that friends see.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Result } from '../../../core/result.js';
import * as say from '../../../messages/compiled/invite.js';
import { checkName } from '../../../scores/name.js';
import { identity, ownName } from '../../platform/storage/identity.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/fields.js';

interface NameField {
  readonly field: VNode;
  /** Keeps the name as `ownName()`, and returns it. With a bad one, the field says why instead. */
  readonly take: () => string | undefined;
}

/** `suggested` stands in while the player has given no name. */
function useNameField(suggested: string): NameField {
  const [typed, setTyped] = useState<string>();
  const [isTaken, setTaken] = useState(false);
  const name = typed ?? (ownName() || suggested);
  const checked = checkName(name);
  const isBlank = name.trim() === '';
  const lack = isTaken ? say.nameMissing : undefined;
  const error = checked.ok ? undefined : isBlank ? lack : checked.error.message;
  const frame = useRef<HTMLDivElement>(null);
  const focus = (): void => frame.current?.querySelector('input')?.focus();
  useEffect(() => {
    // On a phone, the keyboard would cover what the screen has to say.
    const isIdle = document.activeElement?.matches('body, h1');
    if (isBlank && isIdle && !matchMedia('(pointer: coarse)').matches) focus();
  }, []);
  return {
    field: (
      <div ref={frame}>
        <TextField label={say.yourName} value={name} error={error} onChange={setTyped} />
      </div>
    ),
    take() {
      setTaken(true);
      if (checked.ok) identity.update({ name: checked.value });
      else focus();
      return checked.ok ? checked.value : undefined;
    },
  };
}

interface NameFormProps {
  /** The label of its button, and the form's own name. */
  action: string;
  suggested?: string | undefined;
  class?: string;
  /** A failure is shown in the form. It cannot be sent again meanwhile. */
  onSubmit: (name: string) => Promise<Result<unknown>> | void;
  /** Comes before the name. */
  first?: ComponentChildren;
  /** More fields. */
  children?: ComponentChildren;
}

export function NameForm({
  action,
  suggested = '',
  onSubmit,
  children,
  ...props
}: NameFormProps): VNode {
  const { field, take } = useNameField(suggested);
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const name = take();
    if (name === undefined || isSending) return;
    setSending(true);
    const sent = await onSubmit(name);
    setSending(false);
    setFailure(sent?.ok === false ? sent.error.message : undefined);
  };
  return (
    <form
      class={props.class ?? 'stack'}
      aria-label={action}
      onSubmit={(event) => void submit(event)}
    >
      {props.first}
      {field}
      {children}
      {failure && (
        <p class="error small wide" role="alert">
          {failure}
        </p>
      )}
      <Button kind="primary" class="wide" submit disabled={isSending}>
        {action}
      </Button>
    </form>
  );
}
