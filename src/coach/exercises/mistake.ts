// A mistake from a review, set again. Any move that the engine finds as good as the best is right.
import { unwrap } from '../../core/result.js';
import { frameAt } from '../../core/timeline.js';
import type { SecondTry } from '../review/judge.js';
import type { Review } from '../review/review.js';
import type { Move, Verdict } from '../review/verdict.js';
import { wordingOf } from '../review/words.js';
import type { Exercise, Judgement } from './exercise.js';

const TITLES: Record<SecondTry['result'], string> = {
  best: 'Well found',
  better: 'Better, but not the best',
  'no-better': 'Not that one',
};

function judgementOf(tried: SecondTry, { played }: Verdict): Judgement<Move> {
  const { result, verdict } = tried;
  const [title, text] = [TITLES[result], wordingOf(verdict).secondTry(tried)];
  if (result === 'best') return { result: 'solved', comment: { title, text, tone: 'good' } };
  const tone = result === 'no-better' ? 'bad' : undefined;
  const comment = { title, text: `${text} Try again.`, tone } as const;
  return { result: 'wrong', comment, takenBack: { ...comment, marks: { mistake: played } } };
}

/** `occasion` says when the mistake was made. */
export function mistakeExercise(
  review: Review,
  verdict: Verdict,
  occasion: string,
): Exercise<unknown, Move> {
  const { index, played, best } = verdict;
  const words = wordingOf(verdict);
  const before = frameAt(review.subject.timeline, index) as Exercise<unknown, Move>['start'];
  return {
    start: { ...before, state: before.game.unscripted?.(before.state) ?? before.state, events: [] },
    wrongMove: 'shown',
    task: () => ({
      title: 'Find a better move',
      text: `${occasion}, ${words.played(verdict, review.subject)}.`,
      marks: { mistake: played },
    }),
    judge: (_, move) => ({
      result: 'checking',
      comment: { title: 'Checking', text: 'The engine is looking at your move.' },
      check: async (signal) =>
        judgementOf(await unwrap(review.retry(index, move, signal)), verdict),
    }),
    answer: {
      comment: {
        title: 'The better move',
        text: words.comment(verdict),
        marks: { mistake: played, better: best, places: words.places(verdict) },
      },
    },
  };
}
