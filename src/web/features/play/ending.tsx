// The card that announces a win or the end of a game. It never covers the board, or moves it.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/common.js';
import { hasActedHere } from '../../platform/location.js';
import { ActionButton, type Action, type Actions } from '../../ui/button.js';
import './ending.css';

interface EndingProps {
  title: string;
  /** A short line or two under the title. */
  summary?: ComponentChildren;
  /** Beside the title. */
  picture?: ComponentChildren;
  /** A record that was broken. */
  ribbon?: string | undefined;
  celebrates?: boolean;
  /** The one obvious next step. */
  next?: Action | undefined;
  /** Quiet steps under it. */
  others?: Actions;
  /** Comes before the steps. */
  children?: ComponentChildren;
}

/** In characters. More than this need smaller type on a phone. */
const LONG_TITLE = 23;

const CONFETTI = Array.from({ length: 28 }, (_, piece) => <i style={{ '--piece': piece }} />);

/**
 * Comes before a game's scores and controls, which its screen's stylesheet has it replace.
 * Its heading takes the focus. A button must not: the keys that a player is still pressing would
 * start a new game.
 */
export function Ending(props: EndingProps): VNode {
  const { title, ribbon, celebrates, next, others = [] } = props;
  // An ending that was already there when its screen opened has had its confetti.
  const [isNews] = useState(hasActedHere);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [title]);
  return (
    <section class={`ending ${celebrates ? 'glad' : ''}`} aria-label={say.result}>
      <div class="ending-head">
        {props.picture}
        <div>
          <h2 ref={heading} tabIndex={-1} class={title.length > LONG_TITLE ? 'long' : ''}>
            {title}
          </h2>
          {props.summary}
        </div>
        <p class="ending-ribbon" role="status">
          {ribbon}
        </p>
        {celebrates && isNews && <span class="confetti">{CONFETTI}</span>}
      </div>
      <div class="ending-body">
        {props.children}
        {next && <ActionButton action={next} kind="primary" />}
        {others.some(Boolean) && (
          <div class="row ending-others">
            {others.map((action) => action && <ActionButton action={action} kind="quiet" />)}
          </div>
        )}
      </div>
    </section>
  );
}
