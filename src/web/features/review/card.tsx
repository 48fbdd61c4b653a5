// The words and the buttons beside the board of an exercise.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { announce } from '../../ui/notices.js';
import './card.css';

interface CardProps {
  title: string;
  text: string;
  tone?: 'good' | 'bad' | 'key' | undefined;
  /** Says where in the exercise this is. */
  place?: string | undefined;
  children?: ComponentChildren;
}

/** The buttons come and go, so the heading takes the focus whenever it has been lost. */
export function ReviewCard({ title, text, tone, place, children }: CardProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    announce(`${title}. ${text}`);
  }, [title, text]);
  return (
    <section class={`card retry-card ${tone ?? ''}`} aria-label="Your task">
      <div class="review-comment-head">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {place && <span class="badge">{place}</span>}
      </div>
      <p>{text}</p>
      <div class="retry-buttons">{children}</div>
    </section>
  );
}
