// The view of a puzzle or a drill: the comment, the board, and a button for all that it offers.
import type { ComponentChildren, VNode } from 'preact';
import {
  showAnswer,
  showHint,
  takeBack,
  tryAgain,
  type Attempt,
} from '../../../coach/exercises/exercise.js';
import { fail } from '../../../core/result.js';
import type { Timeline } from '../../../core/timeline.js';
import type { BoardAdapter } from '../../games/adapter.js';
import { orShowRefusal } from '../../games/refusal.js';
import { Status, useSpoken } from '../study/study.js';
import type { AttemptControls } from './use-attempt.js';
import { playerName } from '../../platform/storage/settings.js';
import { Button } from '../../ui/button.js';
import { useLetterKeys } from '../../ui/keys.js';
import './exercises.css';

export function playerNames(): [string, string] {
  return [playerName(), 'Opponent'];
}

export interface Surroundings {
  /** Under the comment, and under the board. */
  panel?: ComponentChildren;
  bar?: ComponentChildren;
  /** There is no hint or answer to be had. */
  isUnaided?: boolean;
  /** The last button. N presses one that has `go`. */
  next: { label: string; go?: () => void; href?: string };
}

interface ExerciseViewProps<S, M, E> extends Surroundings {
  run: AttemptControls<S, M, E>;
  board: NoInfer<BoardAdapter<Timeline<S, M, E>, M>>;
  purpose?: 'study' | 'teaching';
  /** Stands in for a comment that has yet to come. */
  waitText?: string;
  analysisLink: (attempt: Attempt<S, M, E>) => string;
  /** For a long exercise, which has Undo and Start again in place of Try again. */
  onStartAgain?: () => void;
}

export function ExerciseView<S, M, E>(props: ExerciseViewProps<S, M, E>): VNode {
  const { run, board, isUnaided, next, onStartAgain } = props;
  const { attempt, apply } = run;
  const { exercise, phase, frame, comment } = attempt;
  const { title, text, tone, badge, spoken } = comment;
  const names = playerNames();
  const hint = (): void => (isUnaided ? undefined : apply(showHint));
  const back = (): void => apply(onStartAgain ? takeBack : tryAgain);
  const canGoBack = exercise.wrongMove === 'stays';
  const isUntouched = phase === 'open' && frame.moves === '';
  const isDone = phase === 'solved' || phase === 'answered';
  const whenWrong = phase === 'wrong' ? 'primary' : undefined;
  const refuse = (): void =>
    orShowRefusal(fail('closed', 'Try again, or go on to the next puzzle.'));

  useLetterKeys({ h: exercise.hint && hint, u: canGoBack ? back : undefined, n: next.go });
  const position = spoken === 'with the board' ? ` ${board.describe(frame, names)}` : '';
  const sentence = `${title}${title.endsWith('!') ? '' : '.'} ${text}${position}`;
  useSpoken(spoken === 'never' ? undefined : sentence);
  return (
    <>
      <div class="study-panel">
        <Status title={title} tone={tone} badge={badge}>
          <p>{text || props.waitText}</p>
        </Status>
        {board.Pad && <board.Pad onMove={run.play} />}
        {props.panel}
      </div>
      <board.Board
        {...run.board}
        purpose={props.purpose ?? 'study'}
        names={names}
        onTooSoon={canGoBack && !onStartAgain ? refuse : undefined}
      />
      {props.bar}
      <div class="toolbar">
        {exercise.hint && (
          <Button
            icon="hint"
            disabled={phase !== 'open' || attempt.isHinted || isUnaided}
            onClick={hint}
          >
            Hint
          </Button>
        )}
        {exercise.answer && (
          // An answer that plays itself can be watched again, unless the player has just played it.
          <Button
            icon="check"
            disabled={phase === (exercise.answer.script ? 'solved' : 'answered') || isUnaided}
            onClick={() => apply(showAnswer)}
          >
            Answer
          </Button>
        )}
        {onStartAgain && (
          <Button icon="undo" repeatable disabled={isUntouched} onClick={back}>
            Undo
          </Button>
        )}
        {canGoBack && (
          <Button
            kind={whenWrong}
            icon="reset"
            disabled={isUntouched}
            onClick={onStartAgain ?? back}
          >
            {onStartAgain ? 'Start again' : 'Try again'}
          </Button>
        )}
        <Button
          icon="search"
          disabled={phase === 'open'}
          href={phase === 'open' ? '' : props.analysisLink(attempt)}
        >
          Analyse
        </Button>
        <Button
          kind={isDone ? 'primary' : undefined}
          icon={next.href ? 'flag' : 'right'}
          href={next.href}
          onClick={next.go}
        >
          {next.label}
        </Button>
      </div>
    </>
  );
}
