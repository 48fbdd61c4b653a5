// An error played out as one run of slides: the position, what the move allowed, and the better move.
import { frameAt } from '../../core/timeline.js';
import * as say from '../../messages/compiled/comments.js';
import type { ShownMove } from './judge.js';
import type { Review } from './review.js';
import { wordingOf } from './words.js';

export interface Slide extends ShownMove {
  readonly line: 'played' | 'better';
  /** How many moves of its line have been made, and how many it has. */
  readonly at: number;
  readonly length: number;
}

export const LINE_TITLES: Record<Slide['line'], string> = {
  played: say.allowedLine,
  better: say.betterLine,
};

export async function slidesOf(
  review: Review,
  index: number,
  signal?: AbortSignal,
): Promise<Slide[]> {
  const demonstration = await review.demonstrate(index, signal);
  const verdict = review.verdicts[index]!;
  const words = wordingOf(verdict);
  const start = {
    frame: frameAt(review.subject.timeline, index),
    isKey: false,
    places: words.places(verdict),
  };
  const captions = {
    played: words.comment(verdict),
    better: say.backForBetter,
  };
  return (['played', 'better'] as const).flatMap((line) => {
    const steps = demonstration[line];
    return [{ ...start, caption: captions[line] }, ...steps].map((step, at) => ({
      ...step,
      line,
      at,
      length: steps.length,
    }));
  });
}
