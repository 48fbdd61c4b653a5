// An error played out on the board: what the move allowed, then what the better one would have done.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Review } from '../../../coach/review/review.js';
import { LINE_TITLES, slidesOf, type Slide } from '../../../coach/review/slides.js';
import { inWords } from '../../../coach/review/statement.js';
import { nameMove } from '../../../coach/review/words.js';
import { fail, messageOf, ok, type Result } from '../../../core/result.js';
import * as common from '../../../messages/compiled/common.js';
import * as say from '../../../messages/compiled/review.js';
import { Button } from '../../ui/button.js';
import { hasModifier, useKeys } from '../../ui/keys.js';
import { announce } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import { ReviewBoard, type ReviewView } from './board.js';
import { CommentCard } from './comment.js';
import { StepButtons } from './step-buttons.js';
import './review.css';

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
  const words = inWords(caption);
  useEffect(() => announce(words), [position]);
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
        <CommentCard label={say.line} title={LINE_TITLES[line]} subtitle={say.step({ at, length })}>
          <p class={isKey ? 'review-key' : ''}>{words}</p>
        </CommentCard>
        <div class="toolbar review-steps">
          <StepButtons
            isFirst={position === 0}
            isLast={isLast}
            onStep={(by) => show(position + by)}
          />
          <Button icon={isPlaying ? 'pause' : 'play'} onClick={playOrPause}>
            {isPlaying ? say.pause : say.playLine}
          </Button>
          <Button
            kind="primary"
            icon={line === 'played' ? 'hint' : 'check'}
            onClick={line === 'played' ? () => show(lineStart + length + 1, true) : onDone}
          >
            {line === 'played' ? say.betterMove : say.done}
          </Button>
        </div>
      </div>
    </>
  );
}

function ShowMe(props: ShowMeProps): VNode {
  const { review, view, index, onDone } = props;
  const [slides, setSlides] = useState<Result<Slide[]>>();
  useEffect(() => {
    const life = new AbortController();
    void slidesOf(review, index, life.signal)
      .then(ok, (error: unknown) => fail('engine', say.engineFailed({ cause: messageOf(error) })))
      .then(setSlides);
    return () => life.abort();
  }, []);
  if (slides?.ok) return <Slides {...props} slides={slides.value} />;
  return (
    <>
      <ReviewBoard review={review} view={view} at={index} />
      <div class="review-panel">
        <CommentCard label={say.line} title={LINE_TITLES.played}>
          <p role="status">{slides?.error.message ?? say.findingLines}</p>
        </CommentCard>
        <div class="toolbar">
          <Button icon="close" onClick={onDone}>
            {common.cancel}
          </Button>
        </div>
      </div>
    </>
  );
}

/** Without a `back` of its own, the header's Back calls `onDone`. */
export function ShowMeScreen(
  props: ShowMeProps & { back?: { href: string; label: string } },
): VNode {
  const { review, index, onDone } = props;
  const leave = (event: MouseEvent): void => {
    if (props.back || !(event.target as Element).closest('.screen-back')) return;
    event.preventDefault();
    onDone();
  };
  return (
    <div onClickCapture={leave}>
      <Screen
        title={nameMove(index, review.subject)}
        layout="fill"
        class={`review review-${review.subject.record.game}`}
        back={props.back ?? { href: location.hash, label: common.close }}
      >
        <ShowMe {...props} />
      </Screen>
    </div>
  );
}
