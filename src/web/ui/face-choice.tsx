// A choice among faces, each with its name.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Face } from '../../player/profiles/list.js';
import { Avatar } from './avatar.js';
import { Icon } from './icon.js';
import './face-choice.css';

interface FaceChoiceProps<Value> {
  label: string;
  value: Value;
  /** One without a face is drawn as anybody. */
  options: readonly { readonly value: Value; readonly name: string; readonly face?: Face }[];
  /** Keeps the names for screen readers only. */
  hideNames?: boolean;
  onChange: (value: Value) => void;
}

export function FaceChoice<Value>(props: FaceChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="field wide">
      <legend class="field-label">{props.label}</legend>
      <div class={`face-choice ${props.hideNames ? 'faces-only' : ''}`}>
        {props.options.map(({ value, name, face }) => (
          <label key={name}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {face ? <Avatar face={face} /> : <Icon name="person" />}
            <bdi class={props.hideNames ? 'visually-hidden' : undefined}>{name}</bdi>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
