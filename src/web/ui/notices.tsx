// Pop-up messages, and words for screen readers.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as say from '../../messages/compiled/common.js';
import { afterFrame } from './after-frame.js';
import { Button } from './button.js';
import { Icon } from './icon.js';
import { useKeys } from './keys.js';
import './notices.css';

/** A pop-up. It can be dismissed, and goes away by itself unless it is `sticky`. */
export interface Notice {
  readonly text: string;
  readonly kind?: 'warning';
  readonly sticky?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** A new notice replaces the one with the same topic. By default that is its text, unless it has an action. */
  readonly topic?: string;
}

const SHOWN_MS = 4500;
const SHOWN_WITH_ACTION_MS = 12_000;
const KEPT_ANNOUNCEMENTS = 4;

const notices = signal<readonly (Notice & { id: number; topic: string })[]>([]);
const announcements = signal<readonly { id: number; text: string }[]>([]);
let lastId = 0;
/** Where the focus was before it entered the pop-ups. */
let focusBefore: HTMLElement | null = null;

/** Shows a pop-up, which screen readers speak too. */
export function notify(notice: Notice): void {
  const id = ++lastId;
  const topic = notice.topic ?? (notice.action ? String(id) : notice.text);
  notices.value = [
    ...notices.peek().filter((other) => other.topic !== topic),
    { ...notice, topic, id },
  ];
}

export function dismiss(topic: string): void {
  if (notices.peek().some((notice) => notice.topic === topic)) {
    notices.value = notices.peek().filter((notice) => notice.topic !== topic);
  }
}

/** Has a screen reader speak; nothing is shown. */
export function announce(text: string): void {
  afterFrame(() => {
    announcements.value = [
      ...announcements.peek().slice(1 - KEPT_ANNOUNCEMENTS),
      { id: ++lastId, text },
    ];
  });
}

/** Empties the spoken log, so that it holds nothing of an earlier screen or game. */
export function clearAnnouncements(): void {
  afterFrame(() => (announcements.value = []));
}

function NoticeView({ text, kind, sticky, action, topic }: Notice & { topic: string }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [isHeld, setHeld] = useState(false);
  useLayoutEffect(() => {
    const popUp = element.current!;
    return () => {
      if (!popUp.contains(document.activeElement)) return;
      const home = focusBefore?.isConnected ? focusBefore : document.querySelector('h1');
      home?.focus({ preventScroll: true });
    };
  }, []);
  useEffect(() => {
    if (sticky || isHeld) return undefined;
    const timer = setTimeout(() => dismiss(topic), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isHeld]);
  const hold = (): void => setHeld(true);
  const release = (): void => setHeld(false);
  const act = (): void => {
    dismiss(topic);
    action?.run();
  };
  return (
    <div
      ref={element}
      class="notice"
      onPointerMove={hold}
      onPointerLeave={release}
      onFocusIn={hold}
      onFocusOut={release}
    >
      {kind && <Icon name="warning" />}
      <p role={kind ? 'alert' : undefined}>{text}</p>
      {action && <Button onClick={act}>{action.label}</Button>}
      <Button kind="quiet" icon="close" iconOnly onClick={() => dismiss(topic)}>
        {say.dismiss}
      </Button>
    </div>
  );
}

function rememberFocus({ relatedTarget }: FocusEvent): void {
  const from = relatedTarget as HTMLElement | null;
  if (!from?.closest('.notices')) focusBefore = from;
}

/** The pop-ups that are showing, below any heading marked `data-above-pop-ups`. Escape dismisses one. */
export function Notices(): VNode {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const heading = document.querySelector('[data-above-pop-ups]');
    element.current!.style.top = heading ? `${heading.getBoundingClientRect().bottom}px` : '';
  }, [notices.value]);
  useKeys(({ key, repeat }) => {
    if (key !== 'Escape' || repeat) return false;
    const focused = [...element.current!.children].findIndex((popUp) =>
      popUp.contains(document.activeElement),
    );
    const notice = notices.peek().at(focused);
    if (notice) dismiss(notice.topic);
    return notice !== undefined;
  });
  return (
    <section
      ref={element}
      class="notices"
      aria-label={say.messages}
      aria-live="polite"
      onFocusIn={rememberFocus}
    >
      {notices.value.map((notice) => (
        <NoticeView key={notice.id} {...notice} />
      ))}
    </section>
  );
}

/** The live region behind `announce`. A new element each time makes a repeated sentence speak again. */
export function Announcer(): VNode {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label={say.announcements}>
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
