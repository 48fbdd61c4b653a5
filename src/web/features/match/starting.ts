// What the screens that start a game for two share.
import * as say from '../../../messages/compiled/match-setup.js';
import type { LadderGame } from '../../../progress/ladder/ladder.js';
import { seatsAgainstComputer } from '../../../play/seat.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { playerName } from '../../platform/storage/settings.js';
import { matchSession } from './session.js';
import { confirm } from '../../ui/dialog.js';

/** Asks before a new game takes the place of one in progress. */
export async function mayStart(view: TwoPlayerView): Promise<boolean> {
  const question = { title: say.replaceTitle, text: say.replaceText, yes: say.newGame };
  return !matchSession(view).inProgress || confirm(question);
}

/** By the standard rules, whatever house rules the form remembers. */
export function startLadderGame(view: TwoPlayerView, game: LadderGame, name = playerName()): void {
  const { kind, choices } = view;
  const { level } = game.opponent;
  choices.update({ level });
  const seats = seatsAgainstComputer(name, level, game.seat === 1);
  matchSession(view).start({ kind, origin: kind.newRecord(), seats });
}
