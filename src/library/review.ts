// What the records and reviews of the games' libraries share.
import { reviewAsJson, type GameReview } from '../coach/review/json.js';
import { openReview, type ReviewEngines } from '../coach/review/review.js';
import type { Move } from '../coach/review/verdict.js';
import { isRecordOf, type GameKind } from '../core/game-kind.js';
import type { GameRecord } from '../core/record.js';
import { fail, ok, type Result } from '../core/result.js';
import { kindOf } from '../games/registry.js';
import { parseSharedGame, type NamedSeat, type SharedGame } from '../play/shared-game.js';
import { checkText } from './checks.js';

export type { GameReview as RecordReview };

/** Who played, as the record of a match or a finished game has it. */
export interface WithPlayers {
  readonly players?: readonly NamedSeat[];
}

/** A record, a save or a finished game, if it is of that game. Its moves are not checked. */
export function readGameOf<Record extends GameRecord>(
  kind: GameKind<Record>,
  text: string,
): Result<SharedGame & { readonly record: Record }> {
  const checked = checkText(text);
  const read = checked.ok ? parseSharedGame(text) : checked;
  if (!read.ok) return read;
  const { record } = read.value;
  if (isRecordOf(kind, record)) return ok({ ...read.value, record });
  const { name, title } = kindOf(record);
  return fail('other-game', `That is a game of ${title}. tiltsow/${name} reads it.`);
}

export async function reviewGame<Own extends Move>(
  game: SharedGame,
  engines: ReviewEngines,
): Promise<Result<GameReview<Own>>> {
  const review = await openReview(game, engines);
  if (!review.ok) return review;
  await review.value.run();
  return ok(reviewAsJson(review.value) as GameReview<Own>);
}
