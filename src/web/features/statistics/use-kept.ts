// The summaries of the kept games and their reviews, read again whenever any tab changes one.
import { useLayoutEffect, useState } from 'preact/hooks';
import { unpackGame, unpackReview } from '../../../progress/statistics/packing.js';
import type { GameSummary, ReviewSummary } from '../../../progress/statistics/summary.js';
import { watchDatabaseRows } from '../../platform/storage/database-rows.js';
import { finishedGames } from '../../platform/storage/history.js';
import { keptReviews } from '../../platform/storage/reviews.js';

export interface Kept {
  readonly summaries: readonly GameSummary[];
  readonly reviews: readonly ReviewSummary[];
  /** How many games are damaged or newer. */
  readonly unreadable: number;
  readonly isBlocked: boolean;
}

/** Undefined until they are first read. */
export function useKept(): Kept | undefined {
  const [kept, setKept] = useState<Kept>();
  useLayoutEffect(() => {
    let latest = 0;
    const read = async (): Promise<void> => {
      const reading = ++latest;
      const [games, reviews] = await Promise.all([
        finishedGames.summaries(),
        keptReviews.summaries(),
      ]);
      if (reading !== latest) return;
      setKept({
        summaries: games.summaries.map(unpackGame),
        reviews: reviews.summaries.map(unpackReview),
        unreadable: games.unreadable.length,
        isBlocked: games.isBlocked,
      });
    };
    const refresh = (): void => void read();
    refresh();
    const stop = watchDatabaseRows(refresh);
    // A page that returns from the back-forward cache has missed the change events.
    addEventListener('pageshow', refresh);
    return () => {
      latest++;
      stop();
      removeEventListener('pageshow', refresh);
    };
  }, []);
  return kept;
}
