// Ranked entries as a table, and the controls that turn its pages.
import type { VNode } from 'preact';
import { hrefOf } from '../../../core/routes.js';
import { capitalised } from '../../../core/text.js';
import { formatNumber } from '../../../messages/format.js';
import { gameIdOf, type ScoreEntry } from '../../../scores/entry.js';
import type { ScorePage } from '../../platform/scores/service.js';
import { Button } from '../../ui/button.js';
import type { IconName } from '../../ui/icon.js';
import { announce } from '../../ui/notices.js';
import { useKeptGameIds } from './hooks.js';

const MEDALS = ['gold', 'silver', 'bronze'];
const JUST_NOW_MS = 5 * 60_000;
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function Details({ date, level, assisted }: ScoreEntry): VNode {
  const time = Date.parse(date);
  const isNew = Math.abs(Date.now() - time) < JUST_NOW_MS;
  return (
    <span class="score-details">
      <time dateTime={date} class={isNew ? 'new' : undefined}>
        {isNew ? 'Just now' : DAY.format(time)}
      </time>{' '}
      {level && <span>vs {capitalised(level)}</span>}{' '}
      {assisted && <span class="badge">Assisted</span>}
    </span>
  );
}

/** The page's entries. One whose game is kept in this browser leads to its review. */
export function RankedEntries({ page, caption }: { page: ScorePage; caption: string }): VNode {
  const kept = useKeptGameIds();
  const hasReviews = page.entries.some((entry) => kept.has(gameIdOf(entry)));
  return (
    <table class="score-table">
      <caption class="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          <th scope="col" class="score-rank">
            Rank
          </th>
          <th scope="col">Name</th>
          <th scope="col" class="score-points">
            Score
          </th>
          {hasReviews && (
            <th scope="col" class="score-review">
              Review
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {page.entries.map((entry, index) => (
          <tr key={entry.id}>
            <td class="score-rank">
              <span class={MEDALS[page.offset + index]}>
                {formatNumber(page.offset + index + 1)}
              </span>
            </td>
            <th scope="row">
              <div class="score-player">
                <bdi>{entry.name}</bdi> <Details {...entry} />
              </div>
            </th>
            <td class="score-points">{formatNumber(entry.score)}</td>
            {hasReviews && (
              <td class="score-review">
                {kept.has(gameIdOf(entry)) && (
                  <Button
                    kind="quiet"
                    icon="chart"
                    iconOnly
                    href={hrefOf('/review', { game: gameIdOf(entry) })}
                  >
                    {`Review ${entry.name}'s game of ${formatNumber(entry.score)}`}
                  </Button>
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PagerProps {
  page: ScorePage;
  size: number;
  onTurn: (offset: number) => void;
}

/** First, previous, a page's number, next and last; nothing when one page holds everything. */
export function Pager({ page, size, onTurn }: PagerProps): VNode | null {
  const current = page.offset / size + 1;
  const last = Math.ceil(page.count / size);
  if (last <= 1) return null;
  const turnTo = (wanted: number): void => {
    const number = Math.min(Math.max(Math.round(wanted) || current, 1), last);
    onTurn((number - 1) * size);
    announce(`Page ${formatNumber(number)} of ${formatNumber(last)}`);
  };
  const step = (icon: IconName, label: string, to: number): VNode => (
    <Button
      kind="quiet"
      icon={icon}
      iconOnly
      repeatable
      disabled={to === current}
      onClick={() => turnTo(to)}
    >
      {label}
    </Button>
  );
  return (
    <nav class="score-pager" aria-label="Pages">
      {step('first', 'First page', 1)}
      {step('previous', 'Previous page', Math.max(current - 1, 1))}
      <label>
        <span class="visually-hidden">Page</span>
        <input
          type="number"
          min={1}
          max={last}
          value={current}
          onChange={(event) => turnTo(event.currentTarget.valueAsNumber)}
        />
        of {formatNumber(last)}
      </label>
      {step('next', 'Next page', Math.min(current + 1, last))}
      {step('last', 'Last page', last)}
    </nav>
  );
}
