// A drill on the board, with the coach's comment on every move.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { gameAnalysisLink } from '../../../coach/analysis/2048-line.js';
import { withSetback, withSuccess } from '../../../coach/puzzles/progress.js';
import type { Verdict2048 } from '../../../coach/review/2048/judge.js';
import { WORDING_2048 } from '../../../coach/review/2048/wording.js';
import { isError } from '../../../coach/review/verdict.js';
import {
  beginDrill,
  describeEngineRate,
  feedbackOn,
  judgeLastMove,
  phaseOfDrill,
} from '../../../coach/training/drill.js';
import { drillId, type Drill } from '../../../coach/training/training.js';
import { fail, messageOf, ok, type Result } from '../../../core/result.js';
import { counted } from '../../../core/text.js';
import { advance, undo } from '../../../core/timeline.js';
import type { Timeline2048 } from '../../../games/2048/game.js';
import type { Direction } from '../../../games/2048/tilt.js';
import { describeTilt, formatRisk } from '../../../session/2048-narration.js';
import { DirectionPad } from '../../boards/2048/direction-pad.js';
import { tiltLetters } from '../../games/2048/keys.js';
import { ENGINE_2048 } from '../../parts/coach-engines.js';
import { Status, StudyScreen, useSpoken } from '../../parts/study.js';
import { GameBoard2048, soundOfTilt } from '../../games/2048/board.js';
import { weightsProgress } from '../../platform/engines/engines.js';
import { go } from '../../platform/location.js';
import { playSound } from '../../platform/sound.js';
import { recordOutcome } from '../../platform/storage/puzzle-progress.js';
import { DEVICE_PORTS } from '../../sessions/ports.js';
import { Button } from '../../ui/button.js';
import { useLetterKeys } from '../../ui/keys.js';
import { announce } from '../../ui/notices.js';

const help = (): Record<string, string> => ({
  'The task': 'Play on until you make the tile. The new tiles are different each time.',
  'The comments':
    'Each is about your last tilt. Your risk is the chance of losing within 100 moves, if the engine played on. Undo shows the better tilt on the board.',
  Keys: `Tilt with the arrows or ${tiltLetters()}. U takes a move back, and B has a screen reader read the board.`,
});

function statusOf(
  drill: Drill,
  timeline: Timeline2048,
  feedback: Result<Verdict2048> | undefined,
): [string, string] {
  const phase = phaseOfDrill(drill, timeline);
  if (phase === 'reached')
    return [
      `You made ${drill.goal}!`,
      `It took ${counted(timeline.moves.length, 'move')}. ${describeEngineRate(drill)}`,
    ];
  const title = phase === 'lost' ? 'No moves left' : `Make ${drill.goal}`;
  if (feedback)
    return [
      title,
      feedback.ok
        ? (feedback.value.note ?? feedbackOn(drill, feedback.value, timeline))
        : feedback.error.message,
    ];
  if (timeline.moves === '' || timeline.undone !== '')
    return [title, `${drill.advice} ${describeEngineRate(drill)}`];
  const loaded = weightsProgress.value;
  return [title, loaded === null ? '' : `Loading the engine: ${Math.round(100 * loaded)}%.`];
}

export function DrillView({ drill }: { drill: Drill }): VNode {
  const [timeline, setTimeline] = useState(() => beginDrill(drill, DEVICE_PORTS.newId()));
  const [feedback, setFeedback] = useState<Result<Verdict2048>>();
  // Keys may come faster than the screen is drawn.
  const latest = useRef(timeline);
  const show = (next: Timeline2048): void => setTimeline((latest.current = next));
  useEffect(() => void ENGINE_2048.load(drill.grid.length).catch(() => false), []);
  useEffect(() => {
    if (timeline.events.length === 0) return undefined;
    const life = new AbortController();
    void judgeLastMove(timeline, ENGINE_2048, life.signal)
      .then(ok, (error: unknown) =>
        fail('engine', `The engine could not answer. ${messageOf(error)}`),
      )
      .then((result) => life.signal.aborted || setFeedback(result));
    return () => life.abort();
  }, [timeline]);

  const onTilt = (direction: Direction): void => {
    if (phaseOfDrill(drill, latest.current) !== 'open') return;
    const next = advance(latest.current, direction);
    if (!next.ok) return announce(next.error.message);
    const isReached = phaseOfDrill(drill, next.value) === 'reached';
    if (isReached) recordOutcome(drillId(drill), withSuccess);
    playSound(isReached ? { type: 'win' } : soundOfTilt(next.value.events));
    announce(describeTilt(next.value.events, next.value.state.score));
    setFeedback(undefined);
    show(next.value);
  };
  const takeBack = (): void => {
    const earlier = undo(latest.current);
    if (earlier === latest.current) return;
    if (feedback?.ok && feedback.value.index !== earlier.moves.length) setFeedback(undefined);
    recordOutcome(drillId(drill), withSetback);
    show(earlier);
  };
  const restart = (): void => {
    setFeedback(undefined);
    show(beginDrill(drill, DEVICE_PORTS.newId()));
  };
  useLetterKeys({ u: takeBack });

  const phase = phaseOfDrill(drill, timeline);
  const verdict = feedback?.ok && feedback.value.grade !== 'ungraded' ? feedback.value : undefined;
  const error = phase !== 'reached' && verdict && isError(verdict) ? verdict : undefined;
  const undone = error?.index === timeline.moves.length ? error : undefined;
  const [title, text] = statusOf(drill, timeline, feedback);
  useSpoken(error || phase !== 'open' || timeline.moves === '' ? `${title}. ${text}` : undefined);
  return (
    <StudyScreen
      title={drill.title}
      class="study-2048 puzzles training"
      help={help()}
      back={{ href: '#/2048/drills', label: 'Drills' }}
    >
      <div class="study-panel">
        <Status
          title={title}
          tone={phase === 'reached' ? 'good' : error || phase === 'lost' ? 'bad' : undefined}
          badge={
            phase === 'open' && verdict
              ? `${error ? `${WORDING_2048.grade(error)} · risk` : 'Risk'} ${formatRisk(verdict.after)}`
              : undefined
          }
        >
          <p>{text}</p>
        </Status>
        <DirectionPad onTilt={onTilt} />
      </div>
      <GameBoard2048
        frame={timeline}
        marks={
          undone && {
            mistake: undone.played,
            better: undone.best,
            places: WORDING_2048.places(undone),
          }
        }
        onMove={onTilt}
      />
      <div class="toolbar">
        <Button icon="undo" repeatable disabled={timeline.moves === ''} onClick={takeBack}>
          Undo
        </Button>
        <Button
          kind={phase === 'lost' ? 'primary' : undefined}
          icon="reset"
          disabled={timeline.moves === ''}
          onClick={restart}
        >
          Start again
        </Button>
        <Button
          icon="search"
          disabled={phase === 'open'}
          onClick={() => go(gameAnalysisLink(timeline))}
        >
          Analyse
        </Button>
        <Button kind={phase === 'reached' ? 'primary' : undefined} icon="flag" href="#/2048/drills">
          All drills
        </Button>
      </div>
    </StudyScreen>
  );
}
