// A mistake from a review, set again. Any move that the engine finds as good as the best is right.
import { unwrap } from '../../core/result.js';
import { frameAt } from '../../core/timeline.js';
import * as common from '../../messages/compiled/exercise.js';
import * as say from '../../messages/compiled/mistakes.js';
import type { SecondTry } from '../review/judge.js';
import type { Review } from '../review/review.js';
import type { Move } from '../review/verdict.js';
import { wordingOf } from '../review/words.js';
import type { Exercise, Judgement } from './exercise.js';

const TITLES: Record<SecondTry['result'], string> = {
  best: say.wellFound,
  better: say.betterNotBest,
  'no-better': common.notThatOne,
};

function judgementOf(tried: SecondTry, played: Move): Judgement<Move> {
  const { result, verdict } = tried;
  const [title, text] = [TITLES[result], wordingOf(verdict).secondTry(tried)];
  if (result === 'best') return { result: 'solved', comment: { title, text, tone: 'good' } };
  const tone = result === 'no-better' ? 'bad' : undefined;
  const comment = { title, text, task: say.tryAgain, tone } as const;
  return { result: 'wrong', comment, takenBack: { ...comment, marks: { mistake: played } } };
}

/**
 * The move at `index`. The board can be shown before the review has judged it: a try then waits for
 * `whenJudged`, and there is no answer yet.
 */
export function mistakeExercise(
  review: Review,
  index: number,
  whenJudged?: Promise<unknown>,
): Exercise<unknown, Move> {
  const { timeline } = review.subject;
  const before = frameAt(timeline, index) as Exercise<unknown, Move>['start'];
  const played = before.game.moveOf(timeline.moves[index]!)!;
  return {
    start: { ...before, state: before.game.unscripted?.(before.state) ?? before.state, events: [] },
    wrongMove: 'shown',
    task: () => ({
      title: say.findBetter,
      text:
        typeof played === 'number'
          ? say.pitWasPlayed({ pit: played })
          : say.tiltWasPlayed({ tilt: played }),
      marks: { mistake: played },
    }),
    judge: (_, move) => ({
      result: 'checking',
      comment: { title: say.checking, text: say.checkingText },
      async check(signal) {
        await whenJudged;
        return judgementOf(await unwrap(review.retry(index, move, signal)), played);
      },
    }),
    get answer() {
      const verdict = review.verdicts[index];
      if (!verdict) return undefined;
      const words = wordingOf(verdict);
      const marks = { mistake: played, better: verdict.best, places: words.places(verdict) };
      return { comment: { title: say.betterMove, text: words.comment(verdict), marks } };
    },
  };
}
