// The frame of a lesson: a board to try each step on, and the words beside it.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { GAME_TITLES, type GameName } from '../../../core/game.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { announce, dismiss, notify } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import './lesson.css';

export interface StepText {
  readonly title: string;
  readonly text: string;
  readonly task: string;
}

export const REMINDER = 'lesson';

/** Answers a wrong move. The pop-up goes once the task is done or left. */
export function remindOf(task: string): void {
  notify({ text: `For this step: ${task}`, topic: REMINDER });
}

interface LessonProps {
  game: GameName;
  exitHref: string;
  /** For a course, which is the coach's. */
  isCourse?: boolean;
  steps: readonly StepText[];
  index: number;
  /** What happened, once the step's task is done. */
  feedback: string | null;
  onStep: (index: number) => void;
  board: ComponentChildren;
  controls?: ComponentChildren;
}

/** A step can always be skipped, and the lesson left. */
export function Lesson({
  game,
  exitHref,
  isCourse,
  steps,
  index,
  feedback,
  onStep,
  board,
  controls,
}: LessonProps): VNode {
  const { title, text, task } = steps[index]!;
  const isLast = index === steps.length - 1;
  useEffect(() => announce(feedback ?? `${title}. ${text} ${task}`), [index, feedback]);
  useLayoutEffect(() => () => dismiss(REMINDER), [index, feedback]);
  return (
    <Screen
      title={isCourse ? `${GAME_TITLES[game]} course` : 'How to play'}
      layout="fill"
      class={`board-layout lesson lesson-${game}`}
      back={
        isCourse
          ? { href: '#/coach', label: 'Coach' }
          : { href: exitHref, label: GAME_TITLES[game] }
      }
    >
      {board}
      <section class="card stack" aria-label="Lesson">
        <h2>{title}</h2>
        <p class="lesson-text">{text}</p>
        <p class={`lesson-task ${feedback ? 'done' : ''}`}>
          <Icon name={feedback ? 'check' : 'target'} />
          {feedback ?? task}
        </p>
        {controls}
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
