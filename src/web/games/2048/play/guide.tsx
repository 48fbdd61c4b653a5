// The part of the 2048 panel that changes: the tilt buttons, what the engine says, autoplay's speed.
import type { Settings } from '../../../../player/settings.js';
import { WhyHint } from '../../../features/play/why-hint.js';
import type { VNode } from 'preact';
import type { Advice } from '../../../../games/2048/engine/service.js';
import { RISK_MEANING } from '../../../../games/2048/play/narration.js';
import { DirectionPad } from '../board/direction-pad.js';
import { session2048 as session } from './session.js';
import { AnalyseLink } from '../../../features/play/analyse-link.js';
import { weightsProgress } from '../../../platform/engines/engines.js';
import { LessonOffer } from '../../../features/play/lesson-offer.js';
import { settings } from '../../../platform/storage/settings.js';
import { Button } from '../../../ui/button.js';
import { Slider } from '../../../ui/fields.js';
import { analysisLink2048 } from '../../../../coach/analysis/links.js';
import { hrefOf } from '../../../../core/routes.js';
import { AUTOPLAY_SPEEDS, tiltBoard } from './actions.js';

function engineRemark(): string | undefined {
  const { hint, autoplaying } = session;
  if (weightsProgress.value !== null) {
    return `Loading the engine: ${Math.round(weightsProgress.value * 100)}%. A rule of thumb answers until then.`;
  }
  if (autoplaying) return autoplaying.note ?? 'Any key or swipe takes the game back.';
  if (!hint) return undefined;
  return hint.note ?? `Best: ${hint.best}. Each number is the ${RISK_MEANING}.`;
}

function SpeedControl(): VNode {
  const speed = settings.value.autoplaySpeed;
  const { name } = AUTOPLAY_SPEEDS[speed];
  const choose = (value: number): void =>
    void settings.update({ autoplaySpeed: value as Settings['autoplaySpeed'] });
  return (
    <Slider
      label={`Speed: ${name}`}
      value={speed}
      max={AUTOPLAY_SPEEDS.length - 1}
      valueText={name}
      onChange={choose}
    />
  );
}

/** What the engine says, or else the links to go deeper, with the lesson while it is on offer. */
export function Footnote({
  onDismissLesson,
}: {
  version: object;
  onDismissLesson: (() => void) | undefined;
}): VNode {
  const remark = engineRemark();
  const { hint, game } = session;
  if (remark && hint?.best && hint.risk && hint.source === 'network')
    return <WhyHint text={remark} game={game} move={hint.best} />;
  if (remark) return <p class="muted small">{remark}</p>;
  const { assisted, ranked, timeline } = session.game;
  return (
    <div class="row centred">
      {onDismissLesson && (
        <LessonOffer
          href={hrefOf('/:game/learn', { game: '2048' })}
          text="New here?"
          onDismiss={onDismissLesson}
        />
      )}
      <AnalyseLink
        game="2048"
        kind="quiet"
        href={analysisLink2048(timeline.state.grid)}
        wholeGame={async () =>
          (await import('../../../../games/2048/analysis/line.js')).gameAnalysisLink(timeline)
        }
        isScoreClean={session.inProgress && ranked && !assisted}
        session={session}
      />
      <Button kind="quiet" icon="flask" href={hrefOf('/2048/lab')}>
        Lab
      </Button>
    </div>
  );
}

/** The tilt buttons, or the speed control while the computer plays. */
export function Steering({
  hint,
  isAutoplaying,
}: {
  hint: Advice | null;
  isAutoplaying: boolean;
}): VNode {
  return isAutoplaying ? <SpeedControl /> : <DirectionPad advice={hint} onTilt={tiltBoard} />;
}
