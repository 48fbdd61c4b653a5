// The words beside a reviewed board: the accuracies, the comment on a move, the moves that mattered.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  countErrors,
  describeGrade,
  describeVerdict,
  formatAccuracy,
  type AnyVerdict,
} from '../../../coach/review/summary.js';
import { accuracyOf, judged } from '../../../coach/review/verdict.js';
import { capitalised, counted, formatNumber } from '../../../core/text.js';
import { weightsProgress } from '../../platform/engines/engines.js';
import { Button } from '../../ui/button.js';
import type { OpenReview } from './open-review.js';
import type { Subject } from './subject.js';

function Progress({ review, done }: { review: OpenReview; done: number }): VNode {
  const { length } = review.subject;
  const isRunning = review.progress.value.status === 'running';
  const loading = isRunning ? weightsProgress.value : null;
  const count = `${formatNumber(done)} of ${counted(length, 'move')}`;
  let text = `${isRunning ? 'Reviewing' : 'Stopped at'} ${count}`;
  if (loading !== null) text = `Loading the engine: ${Math.round(loading * 100)}%`;
  return (
    <div class="review-summary">
      <label class="review-progress small">
        {text}
        <progress value={loading ?? done / length} />
      </label>
      <Button onClick={() => (isRunning ? review.stop() : void review.start())}>
        {isRunning ? 'Cancel' : 'Resume'}
      </Button>
    </div>
  );
}

/** Progress until every move has a verdict, then each player's accuracy. */
export function Summary({ review }: { review: OpenReview }): VNode {
  const { players, verdicts, length } = review.subject;
  const progress = review.progress.value;
  const all = useMemo(() => judged(verdicts), [progress]);
  const isRunning = progress.status === 'running';
  if (all.length < length || review.isRedoing)
    return <Progress review={review} done={all.length} />;
  const estimated = all.filter((verdict) => 'proven' in verdict && !verdict.proven).length;
  return (
    <div class="review-summary">
      <dl>
        {players.map(({ name }, seat) => {
          const own = judged(all, [seat]);
          return (
            <div key={seat} class={`accuracy seat-${seat}`}>
              <dt>{players.length > 1 ? <bdi>{name}</bdi> : 'Accuracy'}</dt>
              <dd>
                {formatAccuracy(accuracyOf(own))}
                {players.length > 1 && <span class="visually-hidden"> accuracy</span>}
              </dd>
              <dd class="accuracy-errors">{countErrors(own).replace(/(\d) /g, '$1\u00a0')}</dd>
            </div>
          );
        })}
      </dl>
      {review.subject.isRough?.() && (
        <Button class="review-prove" onClick={() => void review.start()}>
          Load the engine <small>This review is rough</small>
        </Button>
      )}
      {estimated > 0 && (
        <Button
          class="review-prove"
          onClick={() => (isRunning ? review.stop() : void review.start(true))}
        >
          {isRunning ? 'Cancel' : 'Prove'}
          <small>{isRunning ? ` ${estimated} to prove` : ` ${estimated} estimated`}</small>
        </Button>
      )}
    </div>
  );
}

/** What there is to say when the board shows `at` moves: about the next, or at the end about all. */
export function commentAt(
  { subject }: OpenReview,
  at: number,
): { title: string; verdict?: AnyVerdict; text: string; luck?: string; spoken: string } {
  const { verdicts, length, players } = subject;
  const verdict = verdicts[at];
  const previous = verdicts[at - 1];
  const luck = previous && 'badSpawn' in previous ? previous.badSpawn : undefined;
  const who = verdict && players.length > 1 ? `, ${players[verdict.seat]!.name}` : '';
  const isJudged = at === length && length > 0 && judged(verdicts).length === length;
  const title = at === length ? subject.result : `Move ${formatNumber(at + 1)}${who}`;
  let text = at === length ? '' : 'Not reviewed yet.';
  if (verdict) text = describeVerdict(verdict);
  else if (isJudged) text = subject.overview();
  const heading = at === length ? title : `${title}.`;
  const spoken = [heading, luck, verdict && `${describeGrade(verdict)}.`, text];
  return { title, verdict, text, luck, spoken: spoken.filter(Boolean).join(' ') };
}

/** The comment on the move that is about to be played. */
export function Comment({ review }: { review: OpenReview }): VNode {
  const at = review.at.value;
  const { title, verdict, text, luck } = useMemo(
    () => commentAt(review, at),
    [at, review.progress.value],
  );
  return (
    // It may scroll on a small screen, which a keyboard must be able to do.
    <section class="review-comment" aria-label="Comment" tabIndex={0}>
      <div class="review-comment-head">
        <h2>{title}</h2>
        {verdict && <span class={`badge grade ${verdict.grade}`}>{describeGrade(verdict)}</span>}
      </div>
      <p>
        {luck && <span class="review-luck">{luck} </span>}
        {text}
      </p>
    </section>
  );
}

interface KeyMomentsProps {
  subject: Subject;
  moments: readonly AnyVerdict[];
  at: number;
  onPick: (at: number) => void;
}

/** A button for each of the few moves that mattered most. */
export function KeyMoments({ subject, moments, at, onPick }: KeyMomentsProps): VNode {
  const isComplete = judged(subject.verdicts).length === subject.length;
  return (
    <div class="review-moments" role="group" aria-label="The moves that mattered most">
      {moments.map(({ index, grade }) => (
        <Button key={index} class={grade} pressed={at === index} onClick={() => onPick(index)}>
          Move {formatNumber(index + 1)} <small>{capitalised(grade)}</small>
        </Button>
      ))}
      {moments.length === 0 && isComplete && <p class="muted small">No mistakes to show.</p>}
    </div>
  );
}
