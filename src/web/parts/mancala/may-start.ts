// Asks before a new game of Mancala takes the place of one in progress.
import { mancalaSession } from '../../sessions/mancala.js';
import { confirm } from '../../ui/dialog.js';

const QUESTION = {
  title: 'Start a new game?',
  text: 'This ends the game in progress, which is not recorded.',
  yes: 'New game',
};

export async function mayStart(): Promise<boolean> {
  return !mancalaSession.inProgress || confirm(QUESTION);
}
