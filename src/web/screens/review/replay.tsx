// A game move by move, with the verdict on each.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatSharedGame } from '../../../session/shared-game.js';
import { learnerSeats } from '../../../coach/review/summary.js';
import { isError, judged, keyMoments } from '../../../coach/review/verdict.js';
import { Button } from '../../ui/button.js';
import { copyLink } from '../../ui/copy-link.js';
import { download } from '../../ui/files.js';
import { hasModifier, useKeys } from '../../ui/keys.js';
import { announce } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import { Chart } from './chart.js';
import type { OpenReview } from './open-review.js';
import { Comment, commentAt, KeyMoments, Summary } from './panel.js';

function SharingActions({ review }: { review: OpenReview }): VNode {
  const { game } = review.subject;
  const save = (): void =>
    download(`tiltsow-${game.record.game}-game.json`, `${formatSharedGame(game)}\n`);
  return (
    <>
      <Button kind="quiet" icon="link" onClick={() => void copyLink(review.link)}>
        Copy link
      </Button>
      <Button kind="quiet" icon="download" onClick={save}>
        Save record
      </Button>
    </>
  );
}

/** The board beside the summary, the chart, the comment and the buttons that step. */
export function Replay({ review, retryHref }: { review: OpenReview; retryHref: string }): VNode {
  const { subject } = review;
  const { length, verdicts, Board } = subject;
  const at = review.at.value;
  const progress = review.progress.value;
  const [isPlaying, setPlaying] = useState(false);
  const [settledAt, setSettledAt] = useState(-1);
  const moments = useMemo(
    () => keyMoments(judged(verdicts, learnerSeats(subject.players))),
    [progress],
  );

  const show = (wanted: number, { speak = true } = {}): void => {
    setPlaying(false);
    review.at.value = Math.max(0, Math.min(length, wanted));
    if (speak) announce(commentAt(review, review.at.value).spoken);
  };
  const togglePlay = (): void => {
    if (!isPlaying && at === length) review.at.value = 0;
    setPlaying(!isPlaying);
  };
  useEffect(() => {
    if (isPlaying && at === length) setPlaying(false);
    if (!isPlaying || settledAt !== at || at === length) return undefined;
    const timer = setTimeout(() => (review.at.value = at + 1), subject.beatMs);
    return () => clearTimeout(timer);
  }, [isPlaying, settledAt, at]);
  useEffect(() => {
    if (progress.status === 'done') announce(`The review is ready. ${subject.overview()}`);
  }, [progress.status]);
  useKeys((event) => {
    const now = review.at.peek();
    const wanted = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: length }[event.key];
    if (wanted === undefined || hasModifier(event)) return false;
    show(wanted);
    return true;
  });

  const verdict = verdicts[at];
  return (
    <Screen
      title="Review"
      layout="fill"
      class={`board-layout review review-${subject.game.record.game}`}
      back={{ href: '#/coach', label: 'Coach' }}
      actions={
        <>
          <Button kind="quiet" icon="search" href={subject.analysisLink(at)}>
            Analyse
          </Button>
          <SharingActions review={review} />
        </>
      }
    >
      <Board
        at={at}
        played={verdict && { move: verdict.played, isError: isError(verdict) }}
        better={verdict && isError(verdict) ? verdict.best : undefined}
        onSettled={setSettledAt}
      />
      <div class="review-panel">
        <Summary review={review} />
        <Chart
          review={review}
          moments={moments}
          onScrub={(wanted) => show(wanted, { speak: false })}
        />
        <Comment review={review} />
        <KeyMoments subject={subject} moments={moments} at={at} onPick={show} />
        <div class="review-steps">
          <Button icon="first" iconOnly disabled={at === 0} onClick={() => show(0)}>
            First move
          </Button>
          <Button
            icon="previous"
            repeatable
            iconOnly
            disabled={at === 0}
            onClick={() => show(at - 1)}
          >
            Previous move
          </Button>
          <Button icon={isPlaying ? 'pause' : 'play'} iconOnly onClick={togglePlay}>
            {isPlaying ? 'Pause' : 'Play the game through'}
          </Button>
          <Button
            icon="next"
            repeatable
            iconOnly
            disabled={at === length}
            onClick={() => show(at + 1)}
          >
            Next move
          </Button>
          <Button kind="primary" icon="target" href={retryHref} disabled={moments.length === 0}>
            Retry<span class="review-roomy"> mistakes</span>
          </Button>
        </div>
      </div>
    </Screen>
  );
}
