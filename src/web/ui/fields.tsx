// Labelled form fields.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  options: readonly (readonly [value: Value, label: string])[];
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

export function TextField(
  props: FieldProps<string> & {
    error?: string | undefined;
    placeholder?: string;
    autofocus?: boolean;
  },
): VNode {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {props.label}
      </label>
      <input
        id={id}
        type="text"
        value={props.value}
        placeholder={props.placeholder}
        autofocus={props.autofocus}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={props.error !== undefined}
        aria-describedby={props.error && `${id}-error`}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
      {props.error && (
        <p id={`${id}-error`} class="error small" role="alert">
          {props.error}
        </p>
      )}
    </div>
  );
}

export function Segments<Value>({
  label,
  value,
  options,
  onChange,
  hideLabel,
}: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? 'visually-hidden' : 'field-label'}>{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value>({
  label,
  value,
  options,
  onChange,
  hideLabel,
}: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label class={hideLabel ? 'visually-hidden' : 'field-label'} for={id}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]![0])}
      >
        {options.map(([option, text]) => (
          <option key={text} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
      <span class="switch-track" />
    </label>
  );
}

/** A number from 0 to `max`; `valueText` is how a screen reader says it. */
export function Slider(props: FieldProps<number> & { max: number; valueText: string }): VNode {
  return (
    <label class="field slider">
      <span class="field-label">{props.label}</span>
      <input
        type="range"
        min={0}
        max={props.max}
        value={props.value}
        aria-valuetext={props.valueText}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
