// What the coach reads of the finished games: their summaries, which are quick to read, and their reviews.
import type { KeptReview } from '../../../coach/habits/kept-review.js';
import { unpackGame } from '../../../progress/statistics/packing.js';
import type { GameSummary } from '../../../progress/statistics/summary.js';
import { finishedGames } from '../../platform/storage/history.js';
import { keptReviews } from '../../platform/storage/reviews.js';

export interface History {
  /** Newest first. */
  readonly games: readonly GameSummary[];
  readonly reviews: readonly KeptReview[];
}

export async function readHistory(): Promise<History> {
  const [{ summaries }, reviews] = await Promise.all([
    finishedGames.summaries(),
    keptReviews.list(),
  ]);
  const games = summaries.map(unpackGame).sort((a, b) => b.time - a.time);
  const ids = new Set(games.map(({ id }) => id));
  return { games, reviews: reviews.filter(({ id }) => ids.has(id)) };
}
