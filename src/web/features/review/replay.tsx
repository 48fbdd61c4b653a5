// A game move by move, with the verdict on each.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isError } from '../../../coach/review/verdict.js';
import { commentAt, commentAsText, overviewOf, wordingOf } from '../../../coach/review/words.js';
import { hrefOf } from '../../../core/routes.js';
import { place } from '../../platform/location.js';
import { Button } from '../../ui/button.js';
import { hasModifier, useKeys } from '../../ui/keys.js';
import { announce } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import { ReviewBoard } from './board.js';
import { Chart } from './chart.js';
import { rememberMove, type Viewing } from './viewing.js';
import { MoveComment, KeyMoments, ReviewSummary } from './panel.js';
import { SharingActions } from './sharing.js';
import { StepButtons } from './step-buttons.js';

/** The board beside the summary, the chart, the comment and the buttons that step. */
export function Replay({ viewing, href }: { viewing: Viewing; href: string }): VNode {
  const { review, view } = viewing;
  const { length, verdicts, subject } = review;
  const at = viewing.at.value;
  const progress = viewing.progress.value;
  const [isPlaying, setPlaying] = useState(false);
  const [settledAt, setSettledAt] = useState(-1);
  const moments = useMemo(() => review.keyMoments, [progress]);

  const show = (wanted: number, { speak = true } = {}): void => {
    setPlaying(false);
    viewing.goTo(wanted);
    if (speak) announce(commentAsText(commentAt(review, viewing.at.value)));
  };
  const togglePlay = (): void => {
    viewing.goTo(!isPlaying && at === length ? 0 : at);
    setPlaying(!isPlaying);
  };
  useEffect(() => {
    if (isPlaying && at === length) setPlaying(false);
    if (!isPlaying || settledAt !== at || at === length) return undefined;
    const timer = setTimeout(() => viewing.goTo(at + 1), view.beatMs);
    return () => clearTimeout(timer);
  }, [isPlaying, settledAt, at]);
  useEffect(() => {
    if (progress.status === 'done') announce(`The review is ready. ${overviewOf(review)}`);
  }, [progress.status]);
  useLayoutEffect(() => {
    const { path, params } = place.peek();
    if (path === '/review' && !viewing.isLeftAlone) rememberMove(params, at);
  }, [at, viewing.isLeftAlone]);
  useKeys((event) => {
    const now = viewing.at.peek();
    const wanted = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: length }[event.key];
    if (wanted === undefined || hasModifier(event)) return false;
    show(wanted);
    return true;
  });

  const verdict = verdicts[at];
  const error = verdict && isError(verdict) ? verdict : undefined;
  return (
    <Screen
      title="Review"
      layout="fill"
      class={`board-layout review replay review-${subject.record.game}`}
      back={{ href: hrefOf('/coach'), label: 'Coach' }}
      actions={<SharingActions viewing={viewing} />}
    >
      <ReviewBoard
        review={review}
        view={view}
        at={at}
        marks={
          error
            ? { mistake: error.played, better: error.best, places: wordingOf(error).places(error) }
            : { played: verdict?.played }
        }
        onSettled={() => setSettledAt(at)}
      />
      <div class="review-panel">
        <ReviewSummary viewing={viewing} />
        <Chart
          viewing={viewing}
          moments={moments}
          onScrub={(wanted) => show(wanted, { speak: false })}
        />
        <MoveComment viewing={viewing} />
        <KeyMoments
          isComplete={review.isComplete && review.isGraded}
          moments={moments}
          at={at}
          onPick={show}
        />
        <div class="review-steps">
          <Button icon="first" iconOnly disabled={at === 0} onClick={() => show(0)}>
            First move
          </Button>
          <StepButtons
            labels={{ previous: 'Previous move', play: 'Play the game through', next: 'Next move' }}
            isFirst={at === 0}
            isLast={at === length}
            isPlaying={isPlaying}
            onStep={(by) => show(at + by)}
            onTogglePlay={togglePlay}
          />
          <Button kind="primary" href={`${href}&show=${at}`} disabled={!error || !viewing.isReady}>
            Show me
          </Button>
          <Button href={`${href}&retry`} disabled={moments.length === 0}>
            Retry<span class="visually-hidden"> mistakes</span>
          </Button>
        </div>
      </div>
    </Screen>
  );
}
