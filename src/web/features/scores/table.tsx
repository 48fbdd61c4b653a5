// Ranked entries as a table, and the controls that turn its pages.
import type { VNode } from 'preact';
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/scores.js';
import { formatDate, formatNumber } from '../../../messages/format.js';
import { localName } from '../../../play/player-name.js';
import { gameIdOf, type ScoreEntry } from '../../../scores/entry.js';
import type { ScorePage } from '../../platform/scores/service.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { announce } from '../../ui/notices.js';
import { nameOfLevel } from './filters.js';

const MEDALS = ['gold', 'silver', 'bronze'];
const JUST_NOW_MS = 5 * 60_000;

function Details({ game, date, level, assisted }: ScoreEntry): VNode {
  const time = Date.parse(date);
  const isNew = Math.abs(Date.now() - time) < JUST_NOW_MS;
  return (
    <span class="score-details">
      <time dateTime={date} class={isNew ? 'new' : undefined}>
        {isNew ? say.justNow : formatDate(time, { dateStyle: 'medium' })}
      </time>{' '}
      {level && <span>{say.against({ opponent: nameOfLevel(game, level) })}</span>}{' '}
      {assisted && <span class="badge">{say.assisted}</span>}
    </span>
  );
}

interface EntriesProps {
  page: ScorePage;
  kept: ReadonlySet<string>;
  caption: string;
}

/** The page's entries. One whose game is kept in this browser leads to its review. */
export function RankedEntries({ page, kept, caption }: EntriesProps): VNode {
  const hasReviews = page.entries.some((entry) => kept.has(gameIdOf(entry)));
  return (
    <table class="score-table">
      <caption class="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          <th scope="col" class="score-rank">
            {say.rank}
          </th>
          <th scope="col">{say.name}</th>
          <th scope="col" class="score-points">
            {say.score}
          </th>
          {hasReviews && (
            <th scope="col" class="score-review">
              <span class="visually-hidden">{say.review}</span>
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
                <bdi>{localName(entry.name)}</bdi> <Details {...entry} />
              </div>
            </th>
            <td class="score-points">{formatNumber(entry.score)}</td>
            {hasReviews && (
              <td class="score-review">
                {kept.has(gameIdOf(entry)) && (
                  <a
                    class="button quiet"
                    href={hrefOf('/review', { game: gameIdOf(entry) })}
                    aria-label={say.reviewGame({ ...entry, name: localName(entry.name) })}
                  >
                    <Icon name="chart" />
                    {say.review}
                  </a>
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

/** Previous, a page's number, and next; nothing when one page holds everything. */
export function Pager({ page, size, onTurn }: PagerProps): VNode | null {
  const current = page.offset / size + 1;
  const last = Math.ceil(page.count / size);
  if (last <= 1) return null;
  const turnTo = (wanted: number): void => {
    const number = Math.min(Math.max(Math.round(wanted) || current, 1), last);
    onTurn((number - 1) * size);
    announce(say.onPage({ page: number, last }));
  };
  const step = (label: string, to: number): VNode => (
    <Button kind="quiet" repeatable disabled={to === current} onClick={() => turnTo(to)}>
      {label}
    </Button>
  );
  return (
    <nav class="score-pager" aria-label={say.pages}>
      {step(say.previous, Math.max(current - 1, 1))}
      <label>
        <span class="visually-hidden">{say.page}</span>
        <input
          type="number"
          min={1}
          max={last}
          value={current}
          onChange={(event) => turnTo(event.currentTarget.valueAsNumber)}
        />
        {say.ofPages({ last })}
      </label>
      {step(say.next, Math.min(current + 1, last))}
    </nav>
  );
}
