// What the records and reviews of both games' libraries share.
import { reviewAsJson, type GameReview } from '../coach/review/json.js';
import { openReview, type ReviewEngines } from '../coach/review/review.js';
import type { Move } from '../coach/review/verdict.js';
import { GAME_TITLES, type GameName } from '../core/game.js';
import { fail, ok, type Result } from '../core/result.js';
import type { RecordOf } from '../games/registry.js';
import { parseSharedGame, type Player, type SharedGame } from '../session/shared-game.js';
import { checkText } from './checks.js';

export type { GameReview as RecordReview };

type GameOf<Name extends GameName> = SharedGame & { readonly record: RecordOf<Name> };

/** Who played, as the record of a match or a finished game has it. */
export interface WithPlayers {
  readonly players?: readonly Player[];
}

/** A record, a save or a finished game, if it is of that game. Its moves are not checked. */
export function readGameOf<Name extends GameName>(name: Name, text: string): Result<GameOf<Name>> {
  const checked = checkText(text);
  const read = checked.ok ? parseSharedGame(text) : checked;
  if (!read.ok) return read;
  const { game } = read.value.record;
  return game === name
    ? ok(read.value as GameOf<Name>)
    : fail('other-game', `That is a game of ${GAME_TITLES[game]}. tiltsow/${game} reads it.`);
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
