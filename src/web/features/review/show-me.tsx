// An error played out on the board: what the move allowed, then what the better one would have done.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Review } from '../../../coach/review/review.js';
import { LINE_TITLES, slidesOf, type Slide } from '../../../coach/review/slides.js';
import { nameMove } from '../../../coach/review/words.js';
import { fail, messageOf, ok, type Result } from '../../../core/result.js';
import { go } from '../../platform/location.js';
import { Button } from '../../ui/button.js';
import { hasModifier, useKeys } from '../../ui/keys.js';
import { Screen } from '../../ui/screen.js';
import { ReviewBoard, type ReviewView } from './board.js';
import { ReviewCard } from './card.js';
import { StepButtons } from './step-buttons.js';
import type { Viewing } from './viewing.js';

const STEP_MS = 600;
const KEY_MOMENT_MS = 3000;

interface ShowMeProps {
  review: Review;
  view: ReviewView;
  index: number;
  onDone: () => void;
}

/** It plays by itself to the end of each line, and lingers on the moment that matters. */
function Slides({
  review,
  view,
  index,
  onDone,
  slides,
}: ShowMeProps & { slides: readonly Slide[] }): VNode {
  const [{ position, isStep, isPlaying }, setShown] = useState({
    position: 0,
    isStep: false,
    isPlaying: true,
  });
  const [settled, setSettled] = useState<unknown>();
  const { frame, line, at, length, caption, isKey, places } = slides[position]!;
  const isLast = position === slides.length - 1;
  const show = (wanted: number, playsOn = false): void => {
    const next = slides[wanted];
    if (next)
      setShown({
        position: wanted,
        isStep: wanted === position + 1 && next.at > 0,
        isPlaying: playsOn && next.at < next.length,
      });
  };
  useEffect(() => {
    if (!isPlaying || settled !== frame) return undefined;
    const timer = setTimeout(
      () => show(position + 1, true),
      isKey ? KEY_MOMENT_MS : view.beatMs + STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [isPlaying, settled, position]);
  useKeys((event) => {
    const step = hasModifier(event) ? undefined : { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) show(position + step);
    return step !== undefined;
  });

  const verdict = review.verdicts[index]!;
  const lineStart = position - at;
  const playOrPause = (): void =>
    at === length ? show(lineStart, true) : setShown({ position, isStep, isPlaying: !isPlaying });
  return (
    <>
      <view.Board
        review={review}
        at={index}
        frame={frame}
        isStep={isStep}
        marks={{
          places,
          mistake: at === 0 && line === 'played' ? verdict.played : undefined,
          better: at === 0 && line === 'better' ? verdict.best : undefined,
        }}
        onSettled={setSettled}
      />
      <div class="review-panel">
        <ReviewCard
          title={LINE_TITLES[line]}
          text={caption}
          tone={isKey ? 'key' : undefined}
          place={`${at} of ${length}`}
        >
          <StepButtons
            labels={{ previous: 'Previous step', play: 'Play the line', next: 'Next step' }}
            isFirst={position === 0}
            isLast={isLast}
            isPlaying={isPlaying}
            onStep={(by) => show(position + by)}
            onTogglePlay={playOrPause}
          />
          <Button
            class="show-me-on"
            kind={at === length ? 'primary' : undefined}
            onClick={line === 'played' ? () => show(lineStart + length + 1, true) : onDone}
          >
            {line === 'played' ? 'Better move' : 'Done'}
          </Button>
        </ReviewCard>
      </div>
    </>
  );
}

export function ShowMe(props: ShowMeProps): VNode {
  const { review, view, index, onDone } = props;
  const [slides, setSlides] = useState<Result<Slide[]>>();
  useEffect(() => {
    const life = new AbortController();
    void slidesOf(review, index, life.signal)
      .then(ok, (error: unknown) =>
        fail('engine', `The engine could not answer. ${messageOf(error)}`),
      )
      .then(setSlides);
    return () => life.abort();
  }, []);
  if (slides?.ok) return <Slides {...props} slides={slides.value} />;
  return (
    <>
      <ReviewBoard review={review} view={view} at={index} />
      <div class="review-panel">
        <ReviewCard
          title={LINE_TITLES.played}
          text={slides?.error.message ?? 'The engine is finding the lines.'}
        >
          <Button onClick={onDone}>Back</Button>
        </ReviewCard>
      </div>
    </>
  );
}

export function ShowMeScreen({
  viewing,
  index,
  reviewHref,
}: {
  viewing: Viewing;
  index: number;
  reviewHref: string;
}): VNode {
  const { review, view } = viewing;
  useEffect(() => viewing.goTo(index), []);
  return (
    <Screen
      title={nameMove(index, review.subject)}
      layout="fill"
      class={`board-layout review retry review-${review.subject.record.game}`}
      back={{ href: reviewHref, label: 'Review' }}
    >
      <ShowMe
        review={review}
        view={view}
        index={index}
        onDone={() => go(reviewHref, { replace: true })}
      />
    </Screen>
  );
}
