// The review screen: `#/review?game=ID` for a kept game, or a link that holds a whole one.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fail, messageOf, type Result } from '../../../core/result.js';
import { place } from '../../platform/location.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import { gameQuery, openReview, type OpenReview } from './open-review.js';
import { Replay } from './replay.js';
import { Retry } from './retry.js';
import './review.css';

/** Replay and review; with `&retry`, the game's mistakes as puzzles. */
export function ReviewScreen(): VNode {
  const { path, params } = place.value;
  const query = gameQuery(params);
  const [opened, setOpened] = useState<{ query: string; review: Result<OpenReview> }>();
  useEffect(() => {
    // The address changes a moment before the next screen replaces this one.
    if (path !== '/review') return undefined;
    let isCurrent = true;
    let running: OpenReview | undefined;
    const resume = (): void => {
      const isDone = running?.progress.peek().status === 'done' && !running.subject.isRough?.();
      if (!isDone) void running?.start();
    };
    const onOnline = (): void => {
      if (running?.subject.isRough?.()) resume();
    };
    addEventListener('online', onOnline);
    void openReview(query)
      .catch((error: unknown) => fail('not-loaded', messageOf(error)))
      .then((review) => {
        if (!isCurrent) return;
        running = review.ok ? review.value : undefined;
        resume();
        setOpened({ query, review });
      });
    return () => {
      isCurrent = false;
      removeEventListener('online', onOnline);
      running?.stop();
    };
  }, [path, query]);

  const review = opened?.query === query || path !== '/review' ? opened?.review : undefined;
  if (opened && review?.ok) {
    const href = `#/review?${opened.query}`;
    return params.has('retry') ? (
      <Retry key={href} review={review.value} reviewHref={href} />
    ) : (
      <Replay key={href} review={review.value} retryHref={`${href}&retry`} />
    );
  }
  return (
    <Screen title="Review" back={{ href: '#/coach', label: 'Coach' }} class="review-message">
      {review && !review.ok ? (
        <div class="card stack">
          <h2>This game cannot be opened</h2>
          <p role="alert">{review.error.message}</p>
          <div class="row">
            <Button kind="primary" href="#/coach">
              See your games
            </Button>
          </div>
        </div>
      ) : (
        <p class="muted" role="status">
          Opening the game…
        </p>
      )}
    </Screen>
  );
}
