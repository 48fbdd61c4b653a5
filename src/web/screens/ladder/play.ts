// From the ladder to the board.
import { asLadderGame, type LadderGame } from '../../../coach/ladder/progress.js';
import { asKeptGame } from '../../../session/mancala-save.js';
import { startLadderGame } from '../../parts/mancala/ladder-play.js';
import { mayStart } from '../../parts/mancala/may-start.js';
import { go } from '../../platform/location.js';
import { mancalaSession as session } from '../../sessions/mancala.js';

/** The game in progress is this one, and would still count. */
export function isUnderWay({ level, side }: LadderGame): boolean {
  if (!session.inProgress) return false;
  const current = asLadderGame(asKeptGame(session.game!));
  return current?.level === level && current.side === side;
}

export async function play(game: LadderGame): Promise<void> {
  session.catchUp();
  if (!isUnderWay(game)) {
    if (!(await mayStart())) return;
    startLadderGame(game);
  }
  go('#/mancala');
}
