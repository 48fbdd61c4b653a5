// A review in words, the same in the browser and the terminal.
import { formatNumber } from '../../messages/format.js';
import type { Subject, Wording } from './judge.js';
import type { Review } from './review.js';
import { reviewerOf } from './reviewers.js';
import { judged, type Verdict } from './verdict.js';

export function wordingOf(of: { readonly game: string }): Wording {
  return reviewerOf(of).wording;
}

/** Such as `93.1%`. */
export function formatAccuracy(accuracy: number | null): string {
  if (accuracy === null) return 'Not graded';
  return `${accuracy === 100 ? accuracy : accuracy.toFixed(1)}%`;
}

/** Such as `2 blunders, 1 inaccuracy`. `space` follows each number. */
export function countErrors(verdicts: readonly Verdict[], space = ' '): string {
  const nouns = { blunder: 'blunders', mistake: 'mistakes', inaccuracy: 'inaccuracies' };
  const counts = Object.entries(nouns).flatMap(([noun, plural]) => {
    const count = verdicts.filter(({ grade }) => grade === noun).length;
    return count > 0 ? [formatNumber(count) + space + (count === 1 ? noun : plural)] : [];
  });
  return counts.join(', ') || 'no mistakes';
}

/** Such as `Move 7, Ada`. */
export function nameMove(index: number, { players }: Subject, seat?: number): string {
  const who = seat !== undefined && players.length > 1 ? `, ${players[seat]!.name}` : '';
  return `Move ${formatNumber(index + 1)}${who}`;
}

export function describeBadLuck(verdict: Verdict | undefined): string | undefined {
  return verdict?.badLuck === undefined ? undefined : wordingOf(verdict).badLuck?.(verdict);
}

export interface Commentary {
  readonly title: string;
  readonly grade: string | undefined;
  /** Comes before the text: how the game was lost here, a computer's trap, or the bad luck that led here. */
  readonly lead: string | undefined;
  readonly text: string;
}

/** What decided the game, or why its review is rough. */
export function overviewOf({ note, subject, verdicts }: Review): string {
  return note ?? wordingOf(subject.record).overview(judged(verdicts), subject);
}

/** The comment when the board shows `at` moves: on the next move, or at the end on the whole game. */
export function commentAt(review: Review, at: number): Commentary {
  const { verdicts, length, subject } = review;
  const words = wordingOf(subject.record);
  const verdict = verdicts[at];
  const downfall =
    at === review.turningPoint ? words.downfall?.(judged(verdicts), subject) : undefined;
  const ending = length > 0 && review.isComplete ? overviewOf(review) : '';
  const isEnd = at === length;
  return {
    title: isEnd ? words.result(subject) : nameMove(at, subject, verdict?.seat),
    grade: verdict && words.grade(verdict),
    lead:
      downfall ??
      (verdict && words.excuse?.(verdict, subject)) ??
      describeBadLuck(verdicts[at - 1]),
    text: verdict ? words.comment(verdict) : isEnd ? ending : 'Not reviewed yet.',
  };
}

export function commentAsText({ title, grade, lead, text }: Commentary): string {
  return [title.endsWith('.') ? title : `${title}.`, grade && `${grade}.`, lead, text]
    .filter(Boolean)
    .join(' ');
}
