// What the screens that start a game for two share.
import { useEffect, useState } from 'preact/hooks';
import type { LadderGame } from '../../../progress/ladder/ladder.js';
import type { KeptGame } from '../../../play/kept-game.js';
import { seatsAgainstComputer } from '../../../play/seat.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { playerName } from '../../platform/storage/settings.js';
import { matchSession } from './session.js';
import { browserHistory } from '../play/ports.js';
import { confirm } from '../../ui/dialog.js';

const QUESTION = {
  title: 'Start a new game?',
  text: 'This ends the game in progress, which is not recorded.',
  yes: 'New game',
};

/** Asks before a new game takes the place of one in progress. */
export async function mayStart(view: TwoPlayerView): Promise<boolean> {
  return !matchSession(view).inProgress || confirm(QUESTION);
}

/** The games that the ladder is drawn from. Undefined until they are read. */
export function useKeptGames(): readonly KeptGame[] | undefined {
  const [games, setGames] = useState<readonly KeptGame[]>();
  useEffect(() => void browserHistory.list().then(setGames, () => setGames([])), []);
  return games;
}

/** By the standard rules, whatever house rules the form remembers. */
export function startLadderGame(view: TwoPlayerView, game: LadderGame, name = playerName()): void {
  const { kind, choices } = view;
  const { level } = game.opponent;
  choices.update({ level });
  const seats = seatsAgainstComputer(name, level, game.seat === 1);
  matchSession(view).start({ kind, origin: kind.newRecord(), seats });
}
