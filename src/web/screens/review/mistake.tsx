// One mistake, set again as a puzzle.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { SecondTry } from '../../../coach/review/judge.js';
import type { Review } from '../../../coach/review/review.js';
import type { Move, Verdict } from '../../../coach/review/verdict.js';
import { TRY_TITLES, wordingOf } from '../../../coach/review/words.js';
import { messageOf } from '../../../core/result.js';
import { playSound } from '../../platform/sound.js';
import { Button } from '../../ui/button.js';
import { notify } from '../../ui/notices.js';
import { ReviewBoard, type ReviewView } from './board.js';
import { Card } from './card.js';
import { ShowMe } from './show-me.js';

/** How long a move that is not the best stays on the board. */
const TAKE_BACK_MS = 900;

type Stage =
  | { readonly name: 'asking' | 'shown' }
  | { readonly name: 'checking'; readonly move: Move }
  | ({ readonly name: 'tried'; readonly isTakenBack?: boolean } & SecondTry);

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

function wordsFor(stage: Stage, { review, verdict, occasion }: MistakeProps): [string, string] {
  const words = wordingOf(verdict);
  if (stage.name === 'asking')
    return ['Find a better move', `${occasion}, ${words.played(verdict, review.subject)}.`];
  if (stage.name === 'checking') return ['Checking', 'The engine is looking at your move.'];
  if (stage.name !== 'tried') return ['The better move', words.comment(verdict)];
  return [
    TRY_TITLES[stage.result],
    words.secondTry(stage) + (stage.result === 'best' ? '' : ' Try again.'),
  ];
}

/** A wrong move is taken back by itself, and the next may come at any time. */
export function Mistake(props: MistakeProps): VNode {
  const { review, view, verdict, place, onFirstTry, onNext } = props;
  const [stage, setStage] = useState<Stage>({ name: 'asking' });
  const [settled, setSettled] = useState<{ readonly moves: string }>();
  const life = useRef({ check: new AbortController(), isFirst: true }).current;
  useEffect(() => () => life.check.abort(), []);
  const isRight = stage.name === 'tried' && stage.result === 'best';
  const isDone = isRight || stage.name === 'shown';
  useEffect(() => {
    if (stage.name !== 'tried' || isRight || settled?.moves.length !== verdict.index + 1)
      return undefined;
    const timer = setTimeout(() => setStage({ ...stage, isTakenBack: true }), TAKE_BACK_MS);
    return () => clearTimeout(timer);
  }, [stage, settled]);

  const report = (wasRight: boolean): void => {
    if (life.isFirst) onFirstTry?.(wasRight);
    life.isFirst = false;
  };
  const tryMove = (move: Move): void => {
    if (isDone) return;
    const check = new AbortController();
    const grading = review.retry(verdict.index, move, check.signal);
    if (!grading.ok)
      return notify({ kind: 'warning', text: grading.error.message, topic: 'invalid move' });
    life.check.abort();
    life.check = check;
    setStage({ name: 'checking', move });
    grading.value.then(
      (tried) => {
        if (check.signal.aborted) return;
        playSound({ type: tried.result === 'best' ? 'win' : 'invalid' });
        report(tried.result === 'best');
        setStage({ name: 'tried', ...tried });
      },
      (error: unknown) => {
        if (check.signal.aborted) return;
        notify({ kind: 'warning', text: `The engine could not answer. ${messageOf(error)}` });
        setStage({ name: 'asking' });
      },
    );
  };
  const [isShowing, setShowing] = useState(false);
  const showMe = (): void => {
    life.check.abort();
    report(false);
    if (!isRight) setStage({ name: 'shown' });
    setShowing(true);
  };

  if (isShowing)
    return (
      <ShowMe review={review} view={view} index={verdict.index} onDone={() => setShowing(false)} />
    );
  const [title, text] = wordsFor(stage, props);
  const isOnBoard = stage.name === 'checking' || (stage.name === 'tried' && !stage.isTakenBack);
  const isWrong = stage.name === 'tried' && stage.result === 'no-better';
  return (
    <>
      <ReviewBoard
        review={review}
        view={view}
        at={verdict.index}
        marks={{
          mistake: verdict.played,
          ...(stage.name === 'shown' && {
            better: verdict.best,
            places: wordingOf(verdict).places(verdict),
          }),
        }}
        tried={isOnBoard ? stage.move : undefined}
        onMove={tryMove}
        onSettled={setSettled}
      />
      <div class="review-panel">
        <Card
          title={title}
          text={text}
          place={place}
          mood={isRight ? 'right' : isWrong ? 'wrong' : undefined}
        >
          <Button onClick={showMe}>Show me</Button>
          <Button kind={isDone ? 'primary' : undefined} onClick={() => onNext(isRight)}>
            {isDone ? 'Next' : 'Skip'}
          </Button>
        </Card>
        {view.Pad && <view.Pad onMove={tryMove} />}
      </div>
    </>
  );
}
