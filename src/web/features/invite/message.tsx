// A screen that is one card: an invitation, a question about a link, or why there is no game.
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import { TO_FRIENDS } from './ways.js';
import { Emblem } from '../../games/emblem.js';
import './invite.css';

export function MessageScreen({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <Screen title={title} back={TO_FRIENDS} class="friend-message">
      <div class="card stack">{children}</div>
    </Screen>
  );
}

export function DeadEnd({ title, text }: { title: string; text: string }): VNode {
  return (
    <MessageScreen title={title}>
      <p role="alert">{text}</p>
      <div class="row">
        <Button kind="primary" href={TO_FRIENDS.href}>
          Go to Friends
        </Button>
      </div>
    </MessageScreen>
  );
}

export function Heading({
  game,
  title,
  detail,
}: {
  game: string;
  title: string;
  detail: string;
}): VNode {
  return (
    <div class="friend-heading">
      <Emblem game={game} />
      <div>
        <h2>{title}</h2>
        <p class="muted small">{detail}</p>
      </div>
    </div>
  );
}
