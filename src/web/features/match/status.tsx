// The lines above the board of any game for two: whose turn it is, and what has just happened.
import type { ComponentChildren, VNode } from 'preact';
import { lastMover } from '../../../core/two-player.js';
import type { Match } from '../../../play/match.js';

/** The seat whose turn is shown: the last mover's until the pieces settle. Null after the end. */
export function shownMover(
  { kind, timeline }: Pick<Match, 'kind' | 'timeline'>,
  isSettled: boolean,
): number | null {
  return (isSettled ? null : lastMover(kind, timeline)) ?? kind.seatToMove(timeline.state);
}

interface MatchStatusProps {
  heading: VNode;
  /** Either side of the heading: the near player's first. */
  clocks?: readonly [near: VNode, far: VNode] | undefined;
  /** Keeps room for a question and its buttons, so that the board never moves. */
  mayAsk: boolean | undefined;
  /** The lowest part that pop-ups must not cover. */
  popUpsBelow: 'heading' | 'prompt';
  /** The prompt. */
  children: ComponentChildren;
}

export function MatchStatus(props: MatchStatusProps): VNode {
  const { heading, clocks, mayAsk, popUpsBelow, children } = props;
  return (
    <div class="play-match-status">
      <div
        class={`play-match-turn ${clocks ? 'timed' : ''}`}
        data-above-pop-ups={popUpsBelow === 'heading' || undefined}
      >
        {clocks?.[0]}
        {heading}
        {clocks?.[1]}
      </div>
      <div
        class={mayAsk ? 'play-match-prompt' : undefined}
        data-above-pop-ups={popUpsBelow === 'prompt' || undefined}
      >
        {children}
      </div>
    </div>
  );
}
