// One mistake, set again as a puzzle.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { showAnswer } from '../../../coach/exercises/exercise.js';
import { mistakeExercise } from '../../../coach/exercises/mistake.js';
import type { Review } from '../../../coach/review/review.js';
import type { Move } from '../../../coach/review/verdict.js';
import * as common from '../../../messages/compiled/exercise.js';
import * as say from '../../../messages/compiled/mistakes.js';
import type { Surroundings } from '../exercises/frame.js';
import { useAttempt } from '../exercises/use-attempt.js';
import { ExerciseView, type ExerciseBoard } from '../exercises/view.js';
import type { ReviewView } from './board.js';
import { ShowMeScreen } from './show-me.js';

interface MistakeProps extends Surroundings {
  review: Review;
  view: ReviewView;
  index: number;
  /** Says when the mistake was made. */
  occasion: string;
  /** Given until the review has judged the move. */
  whenJudged?: Promise<unknown> | undefined;
  /** Called once: with whether the first try was right, or with false if the answer is shown first. */
  onFirstTry?: (isRight: boolean) => void;
  /** Called when a better move is found, or the answer is shown. */
  onEnd?: (wasFound: boolean) => void;
  onNext: () => void;
}

/** A wrong move is taken back by itself, and the next may come at any time. */
export function Mistake(props: MistakeProps): VNode {
  const { review, view, index, occasion, whenJudged, onFirstTry, onEnd, onNext, ...around } = props;
  const [exercise] = useState(() => mistakeExercise(review, index, whenJudged));
  const run = useAttempt(exercise, {
    onOutcome: (outcome, isFirst) => isFirst && onFirstTry?.(outcome === 'clean'),
    onChange: ({ phase }) =>
      (phase === 'solved' || phase === 'answered') && onEnd?.(phase === 'solved'),
  });
  const board = useMemo(
    (): ExerciseBoard<typeof exercise.start, Move> => ({
      Pad: view.Pad,
      padItem: view.padItem,
      Board: (shown) => <view.Board {...shown} review={review} at={index} />,
    }),
    [],
  );
  const [isShowing, setShowing] = useState(false);
  const showMe = (): void => {
    if (run.attempt.phase !== 'solved') run.apply(showAnswer);
    setShowing(true);
  };
  if (isShowing)
    return (
      <ShowMeScreen review={review} view={view} index={index} onDone={() => setShowing(false)} />
    );
  return (
    <ExerciseView
      {...around}
      run={run}
      board={board}
      comment={{ badge: occasion }}
      aid={{ label: say.showMe, icon: 'play', disabled: !!whenJudged, onClick: showMe }}
      skip={{ label: common.skip, onClick: onNext }}
      next={{ label: common.next, onClick: onNext }}
    />
  );
}
