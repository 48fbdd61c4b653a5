// Learn from your mistakes: each one again, as a puzzle.
import { overviewOf } from '../../../coach/review/words.js';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { mistakesToRetry } from '../../../coach/review/verdict.js';
import { counted } from '../../../core/text.js';
import { formatNumber } from '../../../messages/format.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import { ReviewBoard } from './board.js';
import { ReviewCard } from './card.js';
import { Mistake } from './mistake.js';
import { ReviewSummary } from './panel.js';
import type { Viewing } from './viewing.js';

/** The list is fixed at the start, although proofs may still be coming in. */
function Mistakes({ viewing, reviewHref }: { viewing: Viewing; reviewHref: string }): VNode {
  const { review, view } = viewing;
  const mistakes = useMemo(() => mistakesToRetry(review.lessons), []);
  const [{ done, found }, setTally] = useState({ done: 0, found: 0 });
  const verdict = mistakes[done];
  if (verdict) {
    const onNext = (wasFound: boolean): void =>
      setTally({ done: done + 1, found: found + Number(wasFound) });
    const place = `${done + 1} of ${mistakes.length}`;
    return (
      <Mistake
        key={done}
        review={review}
        view={view}
        verdict={verdict}
        occasion={`On move ${formatNumber(verdict.index + 1)}`}
        place={place}
        onNext={onNext}
      />
    );
  }
  const text =
    done === 0
      ? review.isGraded
        ? 'The review found no mistakes in this game.'
        : overviewOf(review)
      : `You found a better move in ${found} of ${counted(done, 'position')}.`;
  return (
    <>
      <ReviewBoard review={review} view={view} at={review.length} />
      <div class="review-panel">
        <ReviewCard title="All done" text={text} tone="good">
          {found < done && (
            <Button onClick={() => setTally({ done: 0, found: 0 })}>Start again</Button>
          )}
          <Button kind="primary" href={reviewHref}>
            Back to the review
          </Button>
        </ReviewCard>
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
        <Mistakes viewing={viewing} reviewHref={reviewHref} />
      ) : (
        <>
          <ReviewBoard review={review} view={view} at={review.length} />
          <div class="review-panel">
            <ReviewSummary viewing={viewing} />
          </div>
        </>
      )}
    </Screen>
  );
}
