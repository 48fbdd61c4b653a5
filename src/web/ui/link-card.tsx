// A small card that leads to something to play, and says how it stands.
import type { VNode } from 'preact';
import { Icon } from './icon.js';
import './link-card.css';

interface LinkCardProps {
  href: string;
  emblem: VNode;
  title: string;
  detail: string;
  badge?: string | undefined;
  isDone?: boolean;
}

/** Belongs in a `link-cards`. */
export function LinkCard({ href, emblem, title, detail, badge, isDone }: LinkCardProps): VNode {
  return (
    <a class={`card link-card ${isDone ? 'done' : ''}`} href={href}>
      {emblem}
      <span>
        <strong>
          <bdi>{title}</bdi>
        </strong>{' '}
        <span class="muted">{detail}</span>
      </span>{' '}
      {badge ? <span class="badge">{badge}</span> : <Icon name={isDone ? 'check' : 'right'} />}
    </a>
  );
}
