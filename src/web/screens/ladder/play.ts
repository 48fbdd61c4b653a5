// From the ladder to the board.
import { asLadderGame, type LadderGame } from '../../../coach/ladder/ladder.js';
import { MANCALA_KIND } from '../../../games/mancala/kind.js';
import { asKeptGame } from '../../../session/match.js';
import { startLadderGame } from '../../parts/mancala/ladder-play.js';
import { mayStart } from '../../parts/mancala/may-start.js';
import { go } from '../../platform/location.js';
import { mancalaSession as session } from '../../sessions/mancala.js';

/** The game in progress is this one, and would still count. */
export function isUnderWay({ opponent, seat }: LadderGame): boolean {
  if (!session.inProgress) return false;
  const current = asLadderGame(MANCALA_KIND, asKeptGame(session.game!));
  return current?.opponent === opponent && current.seat === seat;
}

export async function play(game: LadderGame): Promise<void> {
  session.catchUp();
  if (!isUnderWay(game)) {
    if (!(await mayStart())) return;
    startLadderGame(game);
  }
  go('#/mancala');
}
