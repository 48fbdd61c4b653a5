// From the ladder to the board.
import { asLadderGame, type LadderGame } from '../../../coach/ladder/progress.js';
import { asKeptGame } from '../../../session/mancala-save.js';
import { startLadderGame } from '../../parts/mancala/ladder-play.js';
import { go } from '../../platform/location.js';
import { mancalaSession as session } from '../../sessions/mancala.js';
import { confirm } from '../../ui/dialog.js';

const QUESTION = {
  title: 'Start a new game?',
  text: 'This ends the game in progress, which is not recorded.',
  yes: 'New game',
};

/** The game in progress is this one, and would still count. */
export function isUnderWay({ level, side }: LadderGame): boolean {
  if (!session.inProgress) return false;
  const current = asLadderGame(asKeptGame(session.game!));
  return current?.level === level && current.side === side;
}

export async function play(game: LadderGame): Promise<void> {
  session.catchUp();
  if (!isUnderWay(game)) {
    if (session.inProgress && !(await confirm(QUESTION))) return;
    startLadderGame(game);
  }
  go('#/mancala');
}
