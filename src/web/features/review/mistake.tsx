// One mistake, set again as a puzzle.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { showAnswer } from '../../../coach/exercises/exercise.js';
import { mistakeExercise } from '../../../coach/exercises/mistake.js';
import type { Review } from '../../../coach/review/review.js';
import type { Verdict } from '../../../coach/review/verdict.js';
import { useAttempt } from '../exercises/use-attempt.js';
import { Button } from '../../ui/button.js';
import type { ReviewView } from './board.js';
import { ReviewCard } from './card.js';
import { ShowMe } from './show-me.js';

interface MistakeProps {
  review: Review;
  view: ReviewView;
  verdict: Verdict;
  /** Says when the mistake was made. */
  occasion: string;
  place: string;
  /** Called once: with whether the first try was right, or with false if the answer is shown first. */
  onFirstTry?: (isRight: boolean) => void;
  onNext: (wasFound: boolean) => void;
}

/** A wrong move is taken back by itself, and the next may come at any time. */
export function Mistake(props: MistakeProps): VNode {
  const { review, view, verdict, occasion, place, onFirstTry, onNext } = props;
  const [exercise] = useState(() => mistakeExercise(review, verdict, occasion));
  const run = useAttempt(exercise, {
    onOutcome: (outcome, isFirst) => isFirst && onFirstTry?.(outcome === 'clean'),
  });
  const [isShowing, setShowing] = useState(false);
  const { phase, comment } = run.attempt;
  const isDone = phase === 'solved' || phase === 'answered';
  const showMe = (): void => {
    if (phase !== 'solved') run.apply(showAnswer);
    setShowing(true);
  };
  if (isShowing)
    return (
      <ShowMe review={review} view={view} index={verdict.index} onDone={() => setShowing(false)} />
    );
  return (
    <>
      <view.Board {...run.board} review={review} at={verdict.index} />
      <div class="review-panel">
        <ReviewCard title={comment.title} text={comment.text} tone={comment.tone} place={place}>
          <Button onClick={showMe}>Show me</Button>
          <Button kind={isDone ? 'primary' : undefined} onClick={() => onNext(phase === 'solved')}>
            {isDone ? 'Next' : 'Skip'}
          </Button>
        </ReviewCard>
        {view.Pad && <view.Pad onMove={run.play} />}
      </div>
    </>
  );
}
