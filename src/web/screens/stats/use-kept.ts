// The summaries of the kept games and their reviews, read again whenever any tab changes one.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ReviewSummary } from '../../../coach/statistics/summary.js';
import { summariseGames } from '../../platform/storage/history.js';
import { summariseReviews } from '../../platform/storage/reviews.js';
import { watchSummaries, type Check } from '../../platform/storage/summarised.js';

export type Kept = Awaited<ReturnType<typeof summariseGames>> & {
  readonly reviews: readonly ReviewSummary[];
};

/** The slower check waits until the screen is up. */
const SECOND_CHECK_MS = 400;

/** Undefined until they are first read. */
export function useKept(): Kept | undefined {
  const [kept, setKept] = useState<Kept>();
  useLayoutEffect(() => {
    let latest = 0;
    const read = async (check: Check): Promise<void> => {
      const reading = ++latest;
      const [games, reviews] = await Promise.all([summariseGames(check), summariseReviews(check)]);
      if (reading !== latest) return;
      setKept({ ...games, reviews });
      if (check === 'count') setTimeout(() => reading === latest && refresh(), SECOND_CHECK_MS);
    };
    const refresh = (): void => void read('keys');
    void read('count');
    const stop = watchSummaries(refresh);
    // A page that returns from the back-forward cache has missed the news.
    addEventListener('pageshow', refresh);
    return () => {
      latest++;
      stop();
      removeEventListener('pageshow', refresh);
    };
  }, []);
  return kept;
}
