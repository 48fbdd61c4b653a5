// A small card that leads to something to play, and says how it stands.
import type { VNode } from 'preact';
import { Icon } from '../ui/icon.js';
import './way-in.css';

interface WayInProps {
  href: string;
  emblem: VNode;
  title: string;
  detail: string;
  badge?: string | undefined;
  isDone?: boolean;
}

/** Belongs in a `ways-in`. */
export function WayIn({ href, emblem, title, detail, badge, isDone }: WayInProps): VNode {
  return (
    <a class={`card way-in ${isDone ? 'done' : ''}`} href={href}>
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
