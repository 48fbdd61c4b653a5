// Learn from your mistakes: each one again, as a puzzle.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SecondTry, Subject } from '../../../coach/review/judge.js';
import { mistakesToRetry, type Move, type Verdict } from '../../../coach/review/verdict.js';
import { wordingOf } from '../../../coach/review/words.js';
import { messageOf } from '../../../core/result.js';
import { counted, formatNumber } from '../../../core/text.js';
import { playSound } from '../../platform/sound.js';
import { Button } from '../../ui/button.js';
import { announce, notify } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import type { Viewing } from './viewing.js';
import { ReviewBoard } from './board.js';
import { Summary } from './panel.js';

type Stage =
  | { readonly name: 'asking' | 'shown' }
  | { readonly name: 'checking'; readonly move: Move }
  | ({ readonly name: 'tried' } & SecondTry);

interface CardProps {
  title: string;
  text: string;
  mood?: 'right' | 'wrong' | undefined;
  /** Says where in the exercise this is. */
  place?: string;
  children: ComponentChildren;
}

/** The buttons come and go, so the heading takes the focus whenever it has been lost. */
function Card({ title, text, mood, place, children }: CardProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    announce(`${title}. ${text}`);
  }, [title, text]);
  return (
    <section class={`card retry-card ${mood ?? ''}`} aria-label="Your task">
      <div class="review-comment-head">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {place && <span class="badge">{place}</span>}
      </div>
      <p>{text}</p>
      <div class="retry-buttons">{children}</div>
    </section>
  );
}

function wordsFor(stage: Stage, verdict: Verdict, subject: Subject): [string, string] {
  const words = wordingOf(verdict);
  switch (stage.name) {
    case 'asking':
      return [
        'Find a better move',
        `On move ${formatNumber(verdict.index + 1)}, ${words.played(verdict, subject)}.`,
      ];
    case 'checking':
      return ['Checking', 'The engine is looking at your move.'];
    case 'shown':
      return ['The better move', words.comment(verdict)];
    case 'tried':
      return [stage.isRight ? 'Well found' : 'Not that one', words.secondTry(stage)];
  }
}

interface PuzzleProps {
  viewing: Viewing;
  verdict: Verdict;
  place: string;
  onNext: (wasFound: boolean) => void;
}

function Puzzle({ viewing: { review, view }, verdict, place, onNext }: PuzzleProps): VNode {
  const [stage, setStage] = useState<Stage>({ name: 'asking' });
  const life = useMemo(() => new AbortController(), []);
  useEffect(() => () => life.abort(), []);
  const isRight = stage.name === 'tried' && stage.isRight;
  const isWrong = stage.name === 'tried' && !isRight;

  const tryMove = (move: Move): void => {
    if (stage.name !== 'asking') return;
    const grading = review.retry(verdict.index, move, life.signal);
    if (!grading.ok)
      return notify({ kind: 'warning', text: grading.error.message, topic: 'invalid move' });
    setStage({ name: 'checking', move });
    grading.value.then(
      (tried) => {
        playSound({ type: tried.isRight ? 'win' : 'invalid' });
        setStage({ name: 'tried', ...tried });
      },
      (error: unknown) => {
        if (life.signal.aborted) return;
        notify({ kind: 'warning', text: `The engine could not answer. ${messageOf(error)}` });
        setStage({ name: 'asking' });
      },
    );
  };

  const [title, text] = wordsFor(stage, verdict, review.subject);
  const isDone = isRight || stage.name === 'shown';
  return (
    <>
      <ReviewBoard
        review={review}
        view={view}
        at={verdict.index}
        played={{ move: verdict.played, isError: true }}
        better={stage.name === 'shown' ? verdict.best : undefined}
        tried={'move' in stage ? stage.move : undefined}
        onMove={tryMove}
      />
      <div class="review-panel">
        <Card
          title={title}
          text={text}
          place={place}
          mood={isRight ? 'right' : isWrong ? 'wrong' : undefined}
        >
          {isWrong && (
            <Button kind="primary" icon="reset" onClick={() => setStage({ name: 'asking' })}>
              Try again
            </Button>
          )}
          {!isDone && (
            <Button
              disabled={stage.name === 'checking'}
              onClick={() => setStage({ name: 'shown' })}
            >
              Show me
            </Button>
          )}
          {!isWrong && (
            <Button kind={isDone ? 'primary' : undefined} onClick={() => onNext(isRight)}>
              {isDone ? 'Next' : 'Skip'}
            </Button>
          )}
        </Card>
        {view.Pad && <view.Pad onMove={tryMove} />}
      </div>
    </>
  );
}

/** The list is fixed when the exercise starts, although proofs may still be coming in. */
function Exercise({ viewing, reviewHref }: { viewing: Viewing; reviewHref: string }): VNode {
  const { review, view } = viewing;
  const mistakes = useMemo(() => mistakesToRetry(review.lessons), []);
  const [{ done, found }, setTally] = useState({ done: 0, found: 0 });
  const verdict = mistakes[done];
  if (verdict) {
    const onNext = (wasFound: boolean): void =>
      setTally({ done: done + 1, found: found + Number(wasFound) });
    const place = `${done + 1} of ${mistakes.length}`;
    return <Puzzle key={done} viewing={viewing} verdict={verdict} place={place} onNext={onNext} />;
  }
  const text =
    done === 0
      ? 'The review found no mistakes in this game.'
      : `You found a better move in ${found} of ${counted(done, 'position')}.`;
  return (
    <>
      <ReviewBoard review={review} view={view} at={review.length} />
      <div class="review-panel">
        <Card title="All done" text={text} mood="right">
          {found < done && (
            <Button onClick={() => setTally({ done: 0, found: 0 })}>Start again</Button>
          )}
          <Button kind="primary" href={reviewHref}>
            Back to the review
          </Button>
        </Card>
      </div>
    </>
  );
}

/** Waits until every move has a verdict, then sets the mistakes one by one. */
export function Retry({ viewing, reviewHref }: { viewing: Viewing; reviewHref: string }): VNode {
  const { review, view } = viewing;
  return (
    <Screen
      title="Your mistakes"
      layout="fill"
      class={`board-layout review retry review-${review.subject.record.game}`}
      back={{ href: reviewHref, label: 'Review' }}
    >
      {viewing.isReady ? (
        <Exercise viewing={viewing} reviewHref={reviewHref} />
      ) : (
        <>
          <ReviewBoard review={review} view={view} at={review.length} />
          <div class="review-panel">
            <Summary viewing={viewing} />
          </div>
        </>
      )}
    </Screen>
  );
}
