// The words beside a reviewed board: the accuracies, the comment on a move, the moves that mattered.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { accuracyOf, judged, type Verdict } from '../../../coach/review/verdict.js';
import { commentAt, countErrors, formatAccuracy } from '../../../coach/review/words.js';
import { capitalised, counted } from '../../../core/text.js';
import { formatNumber } from '../../../messages/format.js';
import { weightsProgress } from '../../platform/engines/engines.js';
import { Button } from '../../ui/button.js';
import type { Viewing } from './viewing.js';

function Progress({ viewing }: { viewing: Viewing }): VNode {
  const { done, length } = viewing.review;
  const isRunning = viewing.progress.value.status === 'running';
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
      <Button onClick={() => (isRunning ? viewing.stop() : void viewing.start())}>
        {isRunning ? 'Cancel' : 'Resume'}
      </Button>
    </div>
  );
}

/** Progress until every move has a verdict, then each player's accuracy. */
export function ReviewSummary({ viewing }: { viewing: Viewing }): VNode {
  const { subject, verdicts, done, note } = viewing.review;
  const { players } = subject;
  const progress = viewing.progress.value;
  const all = useMemo(() => judged(verdicts), [progress, done]);
  const isRunning = progress.status === 'running';
  if (!viewing.isReady) return <Progress viewing={viewing} />;
  const estimated = all.filter(({ isProvisional }) => isProvisional).length;
  return (
    <div class="review-summary">
      <dl>
        {players.map(({ name }, seat) => {
          const own = judged(all, [seat]);
          const accuracy = accuracyOf(own);
          return (
            <div key={seat} class={`accuracy seat-${seat}`}>
              <dt>{players.length > 1 ? <bdi>{name}</bdi> : 'Accuracy'}</dt>
              <dd>
                {formatAccuracy(accuracy)}
                {players.length > 1 && <span class="visually-hidden"> accuracy</span>}
              </dd>
              <dd class="accuracy-errors">{accuracy !== null && countErrors(own, '\u00a0')}</dd>
            </div>
          );
        })}
      </dl>
      {note && (
        <Button class="review-prove" onClick={() => void viewing.start()}>
          Load the engine <small>to grade the moves</small>
        </Button>
      )}
      {estimated > 0 && (
        <Button
          class="review-prove"
          onClick={() => (isRunning ? viewing.stop() : void viewing.start('thorough'))}
        >
          {isRunning ? 'Cancel' : 'Look deeper'}
          <small>
            {isRunning
              ? ` ${counted(estimated, 'move')} to go`
              : ` ${counted(estimated, 'move')} unsure`}
          </small>
        </Button>
      )}
    </div>
  );
}

export function MoveComment({ viewing }: { viewing: Viewing }): VNode {
  const at = viewing.at.value;
  const { title, grade, text, lead } = useMemo(
    () => commentAt(viewing.review, at),
    [at, viewing.progress.value],
  );
  return (
    // It may scroll on a small screen, which a keyboard must be able to do.
    <section class="review-comment" aria-label="Comment" tabIndex={0}>
      <div class="review-comment-head">
        <h2>{title}</h2>
        {grade && <span class={`badge grade ${viewing.review.verdicts[at]?.grade}`}>{grade}</span>}
      </div>
      <p>
        {lead && <strong>{lead} </strong>}
        {text}
      </p>
    </section>
  );
}

interface KeyMomentsProps {
  /** Every move has been graded. */
  isComplete: boolean;
  moments: readonly Verdict[];
  at: number;
  onPick: (at: number) => void;
}

export function KeyMoments({ isComplete, moments, at, onPick }: KeyMomentsProps): VNode {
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
