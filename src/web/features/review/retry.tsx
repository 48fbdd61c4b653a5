// Learn from your mistakes: each one again, as a puzzle.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { RETRY_IN_PLAY, type RetryInPlay } from '../../../coach/exercises/bookmarks.js';
import { mistakesToRetry } from '../../../coach/review/verdict.js';
import { overviewOf } from '../../../coach/review/words.js';
import * as common from '../../../messages/compiled/exercise.js';
import * as say from '../../../messages/compiled/mistakes.js';
import { digest } from '../../../scores/digest.js';
import { device } from '../../platform/storage/device.js';
import { ExerciseFrame, type Surroundings } from '../exercises/frame.js';
import { ReviewBoard } from './board.js';
import { Mistake } from './mistake.js';
import type { Viewing } from './viewing.js';

type Around = Surroundings & Required<Pick<Surroundings, 'back'>>;

/** The list is fixed at the start, although proofs may still be coming in. */
function Mistakes({
  viewing: { review, view },
  around,
}: {
  viewing: Viewing;
  around: Around;
}): VNode {
  const mistakes = useMemo(() => mistakesToRetry(review.lessons).map(({ index }) => index), []);
  const fresh = useMemo(
    (): RetryInPlay => ({
      game: digest(JSON.stringify(review.subject.record)),
      found: [],
      passed: [],
    }),
    [],
  );
  const stored = (): RetryInPlay => {
    const place = device.get(RETRY_IN_PLAY);
    return place?.game === fresh.game ? place : fresh;
  };
  const isOpen = (index: number): boolean =>
    ![...stored().found, ...stored().passed].includes(index);
  const end = (index: number, list: 'found' | 'passed'): void => {
    const place = stored();
    if (isOpen(index))
      device.update(RETRY_IN_PLAY, '', () => ({ ...place, [list]: [...place[list], index] }));
  };
  const [index, setIndex] = useState(() => mistakes.find(isOpen));
  const next = view.useNextGame(review.subject);
  const all = mistakes.length;

  if (index !== undefined) {
    const done = mistakes.indexOf(index);
    const onNext = (): void => {
      end(index, 'passed');
      setIndex(mistakes.slice(done + 1).find(isOpen));
    };
    return (
      <Mistake
        {...around}
        key={index}
        progress={{ done, all, label: say.place({ number: done + 1, all }) }}
        review={review}
        view={view}
        index={index}
        occasion={say.move({ number: index + 1 })}
        onEnd={(wasFound) => end(index, wasFound ? 'found' : 'passed')}
        onNext={onNext}
      />
    );
  }
  const found = mistakes.filter((each) => stored().found.includes(each)).length;
  const startAgain = (): void => {
    device.update(RETRY_IN_PLAY, '', () => fresh);
    setIndex(mistakes[0]);
  };
  const nothing = review.isGraded ? say.noMistakes : overviewOf(review);
  return (
    <ExerciseFrame
      {...around}
      comment={{
        title: say.allDone,
        text: all > 0 ? say.found({ found, all }) : nothing,
        tone: 'good',
      }}
      actions={[all > 0 && { label: common.startAgain, onClick: startAgain }, next]}
      primary={next}
    >
      <ReviewBoard review={review} view={view} at={review.length} />
    </ExerciseFrame>
  );
}

/** Waits until every move has a verdict, then sets the mistakes one by one, from where the player left off. */
export function Retry({ viewing, reviewHref }: { viewing: Viewing; reviewHref: string }): VNode {
  const { review, view } = viewing;
  const around = {
    game: review.subject.record.game,
    title: say.retryTitle,
    back: { href: reviewHref, label: say.review },
  };
  if (viewing.isReady) return <Mistakes viewing={viewing} around={around} />;
  const count = { done: review.done, all: review.length };
  const resume =
    viewing.progress.value.status === 'stopped'
      ? { label: common.tryAgain, onClick: () => void viewing.start() }
      : undefined;
  return (
    <ExerciseFrame
      {...around}
      progress={{ ...count, label: say.movesChecked(count) }}
      comment={{ title: say.oneMoment, text: resume ? say.lookStopped : say.looking }}
      actions={[resume]}
      primary={resume}
    >
      <ReviewBoard review={review} view={view} at={review.length} />
    </ExerciseFrame>
  );
}
