// A button, or a link that looks like one.
import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon.js';

/** Something to do, for a menu or an ending to show. With both, `onClick` runs before the link is followed. */
export interface Action {
  readonly label: string;
  readonly icon?: IconName;
  readonly href?: string;
  readonly onClick?: (event: Event) => void;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly repeatable?: boolean;
}

/** An entry that is false or missing is left out. */
export type Actions = readonly (Action | false | null | undefined)[];

interface ButtonProps {
  children: ComponentChildren;
  icon?: IconName;
  kind?: 'primary' | 'quiet';
  /** Shows only the icon; the children, which must be text, become its name and tooltip. */
  iconOnly?: boolean;
  /** Makes it a link. */
  href?: string;
  onClick?: (event: Event) => void;
  /** Meant to be pressed in quick runs, as Undo is. Any other ignores a quick second press. */
  repeatable?: boolean;
  submit?: boolean;
  /** A disabled button keeps the focus, so that a keyboard user does not lose their place. */
  disabled?: boolean;
  pressed?: boolean;
  autofocus?: boolean;
  class?: string;
}

export function Button(props: ButtonProps): VNode {
  const { children, icon, iconOnly, href, disabled } = props;
  const name = iconOnly && typeof children === 'string' ? children : undefined;
  const shared = {
    class: ['button', props.kind, iconOnly && 'icon-only', props.class].filter(Boolean).join(' '),
    title: name,
    'aria-label': name,
    'aria-disabled': disabled || undefined,
    'data-repeatable': props.repeatable,
    autofocus: props.autofocus,
    onClick: (event: Event) => (disabled ? event.preventDefault() : props.onClick?.(event)),
    children: [
      icon && <Icon name={icon} />,
      !iconOnly && <span class="button-label">{children}</span>,
    ],
  };
  if (href !== undefined) return <a href={href} {...shared} />;
  return (
    <button type={props.submit ? 'submit' : 'button'} aria-pressed={props.pressed} {...shared} />
  );
}

export function ActionButton(props: { action: Action; kind?: 'primary' | 'quiet' }): VNode {
  const { label, ...rest } = props.action;
  return (
    <Button {...rest} kind={props.kind}>
      {label}
    </Button>
  );
}
