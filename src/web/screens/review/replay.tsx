// A game move by move, with the verdict on each.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatSharedGame } from '../../../session/shared-game.js';
import { isError, keyMoments } from '../../../coach/review/verdict.js';
import { Button } from '../../ui/button.js';
import { copyLink } from '../../ui/copy-link.js';
import { download } from '../../ui/files.js';
import { hasModifier, useKeys } from '../../ui/keys.js';
import { announce } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import { ReviewBoard } from './board.js';
import { Chart } from './chart.js';
import type { Viewing } from './viewing.js';
import { Comment, commentAt, KeyMoments, overviewOf, Summary } from './panel.js';

function SharingActions({ viewing }: { viewing: Viewing }): VNode {
  const { game } = viewing;
  const save = (): void =>
    download(`tiltsow-${game.record.game}-game.json`, `${formatSharedGame(game)}\n`);
  return (
    <>
      <Button kind="quiet" icon="link" onClick={() => void copyLink(viewing.link)}>
        Copy link
      </Button>
      <Button kind="quiet" icon="download" onClick={save}>
        Save record
      </Button>
    </>
  );
}

/** The board beside the summary, the chart, the comment and the buttons that step. */
export function Replay({ viewing, retryHref }: { viewing: Viewing; retryHref: string }): VNode {
  const { review, view } = viewing;
  const { length, verdicts, subject } = review;
  const at = viewing.at.value;
  const progress = viewing.progress.value;
  const [isPlaying, setPlaying] = useState(false);
  const [settledAt, setSettledAt] = useState(-1);
  const moments = useMemo(() => keyMoments(review.lessons), [progress]);

  const show = (wanted: number, { speak = true } = {}): void => {
    setPlaying(false);
    viewing.at.value = Math.max(0, Math.min(length, wanted));
    if (speak) announce(commentAt(review, viewing.at.value).spoken);
  };
  const togglePlay = (): void => {
    if (!isPlaying && at === length) viewing.at.value = 0;
    setPlaying(!isPlaying);
  };
  useEffect(() => {
    if (isPlaying && at === length) setPlaying(false);
    if (!isPlaying || settledAt !== at || at === length) return undefined;
    const timer = setTimeout(() => (viewing.at.value = at + 1), view.beatMs);
    return () => clearTimeout(timer);
  }, [isPlaying, settledAt, at]);
  useEffect(() => {
    if (progress.status === 'done') announce(`The review is ready. ${overviewOf(review)}`);
  }, [progress.status]);
  useKeys((event) => {
    const now = viewing.at.peek();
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
      class={`board-layout review review-${subject.record.game}`}
      back={{ href: '#/coach', label: 'Coach' }}
      actions={
        <>
          <Button kind="quiet" icon="search" href={view.analysisLink(subject, at)}>
            Analyse
          </Button>
          <SharingActions viewing={viewing} />
        </>
      }
    >
      <ReviewBoard
        review={review}
        view={view}
        at={at}
        played={verdict && { move: verdict.played, isError: isError(verdict) }}
        better={verdict && isError(verdict) ? verdict.best : undefined}
        onSettled={setSettledAt}
      />
      <div class="review-panel">
        <Summary viewing={viewing} />
        <Chart
          viewing={viewing}
          moments={moments}
          onScrub={(wanted) => show(wanted, { speak: false })}
        />
        <Comment viewing={viewing} />
        <KeyMoments isComplete={review.isComplete} moments={moments} at={at} onPick={show} />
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
