// The card that announces a win or the end of a game.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './game.css';

/**
 * Its heading takes the focus. A button must not: the keys that a player is still pressing would
 * start a new game.
 */
export function Ending({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [title]);
  return (
    <div class="ending">
      <section class="card stack" aria-label="Result">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {children}
      </section>
    </div>
  );
}
