// A small card that leads to something to play, and says how it stands.
import type { VNode } from 'preact';
import { Icon } from './icon.js';
import './link-card.css';

interface LinkCardProps {
  /** Without it the card is a button. */
  href?: string;
  onClick?: () => void;
  emblem: VNode;
  title: string;
  detail: string;
  badge?: string | undefined;
  isDone?: boolean;
}

/** Belongs in a `link-cards`. */
export function LinkCard({
  href,
  onClick,
  emblem,
  title,
  detail,
  badge,
  isDone,
}: LinkCardProps): VNode {
  const Tag = (href === undefined ? 'button' : 'a') as 'a';
  return (
    <Tag class={`card link-card ${isDone ? 'done' : ''}`} href={href} onClick={onClick}>
      {emblem}
      <span>
        <strong>
          <bdi>{title}</bdi>
        </strong>{' '}
        <span class="muted">{detail}</span>
      </span>{' '}
      {badge ? <span class="badge">{badge}</span> : <Icon name={isDone ? 'check' : 'right'} />}
    </Tag>
  );
}
