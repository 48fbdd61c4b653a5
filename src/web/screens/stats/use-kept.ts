// The summaries of the kept games and their reviews, read again whenever any tab changes one.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ReviewSummary } from '../../../coach/statistics/summary.js';
import { summariseGames } from '../../platform/storage/history.js';
import { summariseReviews } from '../../platform/storage/reviews.js';
import { watchSummaries } from '../../platform/storage/summarised.js';

export type Kept = Awaited<ReturnType<typeof summariseGames>> & {
  readonly reviews: readonly ReviewSummary[];
};

/** Undefined until they are first read. */
export function useKept(): Kept | undefined {
  const [kept, setKept] = useState<Kept>();
  useLayoutEffect(() => {
    let latest = 0;
    const refresh = (): void => {
      const reading = ++latest;
      void Promise.all([summariseGames(), summariseReviews()]).then(
        ([games, reviews]) => reading === latest && setKept({ ...games, reviews }),
      );
    };
    refresh();
    const stop = watchSummaries(refresh);
    // A page that returns from the back-forward cache has missed the news.
    addEventListener('pageshow', refresh);
    return () => {
      stop();
      removeEventListener('pageshow', refresh);
    };
  }, []);
  return kept;
}
