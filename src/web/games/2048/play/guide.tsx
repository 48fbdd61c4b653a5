// The one thing that the 2048 screen has to say: autoplay's speed, a hint, a tip, or the next goal.
import type { VNode } from 'preact';
import { maxTile, WINNING_TILE } from '../../../../games/2048/rules/grid.js';
import * as say from '../../../../messages/compiled/play-2048.js';
import { Button } from '../../../ui/button.js';
import { Icon } from '../../../ui/icon.js';
import { focusBoard } from '../../../ui/keys.js';
import { tileClass } from '../board/tile.js';
import { redoMove } from './actions.js';
import type * as Extras from './extras.js';
import { session2048 as session } from './session.js';
import { describeTip, shownTip } from './teaching.js';
import './guide.css';

/** Smaller tiles appear by themselves. */
const FIRST_GOAL = 8;

function TakenBack({ count }: { count: number }): VNode {
  const redo = (): void => {
    redoMove();
    if (count === 1) focusBoard();
  };
  return (
    <div class="guide-redo">
      <p class="muted small">{say.takenBack({ count })}</p>
      <Button kind="quiet" icon="redo" repeatable onClick={redo}>
        {say.redo}
      </Button>
    </div>
  );
}

/** A step for each tile on the way to 2048, in its colour once it has been made. */
function Goal({ largest }: { largest: number }): VNode {
  const goal = Math.max(FIRST_GOAL, 2 * largest);
  const length = Math.log2(Math.max(goal, WINNING_TILE));
  const steps = Array.from({ length }, (_, step) => 2 ** (step + 1));
  return (
    <div class="guide-goal">
      <div aria-hidden="true">
        {steps.map((tile) => (
          <i key={tile} class={tile <= largest ? tileClass(tile) : ''} />
        ))}
      </div>
      <p>{say.goal({ tile: String(goal), b: (tile) => <b>{tile}</b> })}</p>
    </div>
  );
}

/** `version` changes a frame after the board, so that none of this holds up a move. */
export function Guide({ extras }: { version: object; extras: typeof Extras | undefined }): VNode {
  const { autoplaying, hint, game } = session;
  const { undone, state } = game.timeline;
  if (extras && autoplaying) return <extras.Autoplaying note={autoplaying.note} />;
  if (extras && hint?.best) return <extras.Hint advice={hint} />;
  if (undone !== '') return <TakenBack count={undone.length} />;
  if (!shownTip.value) return <Goal largest={maxTile(state.grid)} />;
  const { tip } = shownTip.value;
  return (
    <p key={tip.kind} class="guide-tip">
      <Icon name={tip.kind === 'tilt' ? 'arrows' : 'hint'} />
      {describeTip(tip)}
    </p>
  );
}
