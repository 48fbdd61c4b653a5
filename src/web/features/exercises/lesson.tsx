// A lesson or a course: a board to try each step on, and the words beside it.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { stepExercise, type LessonKind, type LessonStep } from '../../../coach/exercises/lesson.js';
import { ok } from '../../../core/result.js';
import { hrefOf } from '../../../core/routes.js';
import { kindOf } from '../../../games/registry.js';
import type { BoardAdapter } from '../../games/adapter.js';
import { useAttempt } from './use-attempt.js';
import { useLinked } from '../../ui/use-linked.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { announce, dismiss, notify } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import { playerNames } from './view.js';
import './lesson.css';

const REMINDER = 'lesson';

interface LessonProps {
  kind: LessonKind;
  steps: readonly LessonStep[];
  board: BoardAdapter<unknown, unknown>;
  /** It was opened from the set-up form, and leads back there. */
  isFromForm?: boolean;
}

/** A step can always be skipped, and the lesson left. `?step=` opens one. */
export function Lesson({ kind, steps, board: { Board, Pad }, isFromForm }: LessonProps): VNode {
  const { name: game, title: gameTitle } = kindOf(steps[0]!.record);
  const route = kind === 'course' ? '/:game/course' : '/:game/learn';
  const [index, onStep] = useLinked({
    read: (params) =>
      ok(
        Math.max(
          0,
          steps.findIndex((_, each) => params.get('step') === String(each + 1)),
        ),
      ),
    write: (each) => hrefOf(route, { game, new: isFromForm, step: each + 1 }),
    fresh: () => 0,
  });
  const step = steps[index]!;
  const exercise = useMemo(() => stepExercise(step, kind), [index]);
  const run = useAttempt(exercise, { sounds: 'none' });
  const { phase, script, comment } = run.attempt;
  const { title, text, task } = step;
  const feedback = phase === 'solved' && script === '' ? comment.text : null;
  const isLast = index === steps.length - 1;
  const exitHref = hrefOf('/:game', { game, new: isFromForm });
  useEffect(() => announce(feedback ?? `${title}. ${text} ${task}`), [index, feedback]);
  useLayoutEffect(() => {
    if (phase === 'wrong') notify({ text: comment.text, topic: REMINDER });
    return () => dismiss(REMINDER);
  }, [run.attempt]);
  return (
    <Screen
      title={kind === 'course' ? `${gameTitle} course` : 'How to play'}
      layout="fill"
      class={`board-layout lesson lesson-${game}`}
      back={
        kind === 'course'
          ? { href: hrefOf('/coach'), label: 'Coach' }
          : { href: exitHref, label: gameTitle }
      }
    >
      <Board {...run.board} purpose="teaching" names={playerNames()} />
      <section class="card stack" aria-label="Lesson">
        <h2>{title}</h2>
        <p class="lesson-text">{text}</p>
        <p class={`lesson-task ${feedback ? 'done' : ''}`}>
          <Icon name={feedback ? 'check' : 'target'} />
          {feedback ?? task}
        </p>
        {Pad && <Pad onMove={run.play} />}
        <div class="lesson-steps">
          <Button icon="previous" iconOnly disabled={index === 0} onClick={() => onStep(index - 1)}>
            Previous step
          </Button>
          <span class="muted small">
            Step {index + 1} of {steps.length}
          </span>
          <Button
            kind={feedback ? 'primary' : undefined}
            href={isLast ? exitHref : undefined}
            onClick={() => isLast || onStep(index + 1)}
          >
            {isLast ? 'Play' : 'Next'}
          </Button>
        </div>
      </section>
    </Screen>
  );
}
