// The one thing that the 2048 screen has to say: autoplay's speed, a hint, a tip, or the next goal.
import type { VNode } from 'preact';
import { RISK_MOVES, type Advice } from '../../../../games/2048/engine/service.js';
import {
  compareDirections,
  describeComparison,
  formatPercent,
} from '../../../../games/2048/play/advice.js';
import { maxTile, WINNING_TILE } from '../../../../games/2048/rules/grid.js';
import * as say from '../../../../messages/compiled/play-2048.js';
import type { Settings } from '../../../../player/settings.js';
import { WhyHint } from '../../../features/play/why-hint.js';
import { weightsProgress } from '../../../platform/engines/engines.js';
import { settings } from '../../../platform/storage/settings.js';
import { Button } from '../../../ui/button.js';
import { Slider } from '../../../ui/fields.js';
import { Icon } from '../../../ui/icon.js';
import { focusBoard } from '../../../ui/keys.js';
import { tileClass } from '../board/tile.js';
import { AUTOPLAY_SPEEDS, redoMove } from './actions.js';
import { session2048 as session } from './session.js';
import { describeTip, shownTip } from './teaching.js';
import './guide.css';

/** Smaller tiles appear by themselves. */
const FIRST_GOAL = 8;

/** Why the engine is weaker than usual, if it is. */
function caveat(note: string | undefined): string | undefined {
  const share = weightsProgress.value;
  return share === null ? note : say.engineLoading({ percent: formatPercent(share) });
}

function Autoplaying({ note }: { note: string | undefined }): VNode {
  const speed = settings.value.autoplaySpeed;
  const label = say.speed({ speed: String(speed) });
  const choose = (value: number): void =>
    void settings.update({ autoplaySpeed: value as Settings['autoplaySpeed'] });
  return (
    <>
      <Slider
        label={label}
        valueText={label}
        value={speed}
        max={AUTOPLAY_SPEEDS.length - 1}
        onChange={choose}
      />
      <p class="muted small">{caveat(note) ?? say.takeOver}</p>
    </>
  );
}

/** The arrow buttons show these themselves. */
function Comparisons({ advice }: { advice: Advice }): VNode {
  return (
    <div class="guide-tilts">
      {compareDirections(advice).map((compared) => (
        <span
          key={compared.direction}
          role="img"
          class={compared.isBest ? 'best' : ''}
          aria-label={describeComparison(compared)}
        >
          <Icon name={compared.direction} />
          {compared.risk ?? compared.verdict}
        </span>
      ))}
    </div>
  );
}

function Hint({ advice }: { advice: Advice }): VNode {
  const direction = advice.best!;
  const text =
    caveat(advice.note) ??
    (advice.risk
      ? say.hintWithRisks({ direction, moves: RISK_MOVES })
      : say.hintAlone({ direction }));
  return (
    <>
      {!settings.value.arrows && <Comparisons advice={advice} />}
      {advice.risk && advice.source === 'network' ? (
        <WhyHint text={text} game={session.game} move={direction} />
      ) : (
        <p class="muted small">{text}</p>
      )}
    </>
  );
}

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
export function Guide(_props: { version: object }): VNode {
  const { autoplaying, hint, game } = session;
  const { undone, state } = game.timeline;
  if (autoplaying) return <Autoplaying note={autoplaying.note} />;
  if (hint?.best) return <Hint advice={hint} />;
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
