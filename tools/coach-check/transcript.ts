// All that a player is told and shown in the review of a game, and none of the facts behind it.
import { openReview, type ReviewEngines } from '../../src/coach/review/review.js';
import { slidesOf, type Slide } from '../../src/coach/review/slides.js';
import { isError } from '../../src/coach/review/verdict.js';
import type { Said } from '../../src/coach/review/statement.js';
import { saidAt, wordingOf, type Commentary } from '../../src/coach/review/words.js';
import type { GameRecord } from '../../src/core/record.js';
import { unwrap } from '../../src/core/result.js';
import { statementsIn } from './audit.js';

export interface Remark extends Commentary<Said> {
  /** The cells or holes that are marked, before the move. */
  readonly places: readonly number[];
  readonly isKey: boolean;
  /** Show me, where it was asked for. */
  readonly slides: readonly Slide[];
}

export interface Transcript<Record extends GameRecord = GameRecord> {
  readonly record: Record;
  /** One for each move. */
  readonly remarks: readonly Remark[];
  readonly ending: Commentary<Said>;
}

/** The names of the players who end the game as South and as North. */
export const NAMES = ['Ada', 'Bo'] as const;

/** Show me is asked for at the key moments, and in a sowing game at every error, whose reason it proves. */
export async function transcribe<Record extends GameRecord>(
  record: Record,
  engines: ReviewEngines,
): Promise<Transcript<Record>> {
  const players = NAMES.map((name) => ({ name }));
  const review = unwrap(await openReview({ record, players }, engines));
  await review.run();
  const keys = review.keyMoments.map(({ index }) => index);
  const remarks: Remark[] = [];
  for (const [index, verdict] of review.verdicts.entries()) {
    const isKey = keys.includes(index);
    const isShown = isKey || (record.game !== '2048' && isError(verdict!));
    remarks.push({
      ...saidAt(review, index),
      places: wordingOf(record).places(verdict!),
      isKey,
      slides: isShown ? await slidesOf(review, index) : [],
    });
  }
  return { record, remarks, ending: saidAt(review, review.length) };
}

/** The moves of one line of Show me, without the position that it starts from. */
export function stepsOf({ slides }: Remark, line: Slide['line']): Slide[] {
  return slides.filter((slide) => slide.line === line && slide.at > 0);
}

export function isCalledError({ grade }: Remark): boolean {
  const named = statementsIn(grade)[0]?.params['grade'];
  return named === 'inaccuracy' || named === 'mistake' || named === 'blunder';
}
