// Condenses a whole review into the part that is kept. It is a separate file so that reading kept reviews loads no judge.
import { frameAt } from '../../core/timeline.js';
import type { Review } from '../review/review.js';
import { oneMoveRecord } from '../review/reviewers.js';
import { accuracyOf, isError, mistakesToRetry, worst } from '../review/verdict.js';
import type { KeptReview } from './kept-review.js';

/** So that one bad game does not fill days of practice. */
const MOST_PUZZLES_A_GAME = 3;

/** The review must be complete. */
export function keptReviewOf(
  review: Review,
  { id, date }: Pick<KeptReview, 'id' | 'date'>,
): KeptReview {
  const { lessons, subject } = review;
  const { record, timeline } = subject;
  const clear = lessons.filter(({ isProvisional, isOpening }) => !isProvisional && !isOpening);
  const puzzles = worst(mistakesToRetry(clear), MOST_PUZZLES_A_GAME);
  const choices = lessons.filter(({ grade }) => grade !== 'forced' && grade !== 'ungraded').length;
  return {
    id,
    date,
    game: record.game,
    accuracy: choices > 0 ? accuracyOf(lessons) : null,
    choices,
    errors: lessons.filter(isError).map((verdict) => {
      const { index, cost, reason } = verdict;
      const root = review.rootOf(verdict);
      const isOwnRoot = root?.index === index && root.kind === reason?.kind;
      const moment =
        puzzles.includes(verdict) &&
        oneMoveRecord(record, frameAt(timeline, index).state, timeline.moves[index]!);
      return {
        index,
        cost: Number(cost.toFixed(3)),
        ...(root && { root }),
        ...(root && !isOwnRoot && { ownKind: reason?.kind ?? null }),
        ...(moment && { moment }),
      };
    }),
  };
}
