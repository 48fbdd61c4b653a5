// The kept games that the ladder is drawn from, and starting one of its games.
import { useEffect, useState } from 'preact/hooks';
import type { LadderGame } from '../../../coach/ladder/ladder.js';
import type { Level } from '../../../games/mancala/opponents.js';
import { DEFAULT_RULES } from '../../../games/mancala/rules.js';
import type { KeptGame } from '../../../session/kept-game.js';
import { againstComputer } from '../../../session/mancala-save.js';
import { playerName, settings } from '../../platform/storage/settings.js';
import { mancalaSession } from '../../sessions/mancala.js';
import { browserHistory } from '../../sessions/ports.js';

/** Undefined until they are read. */
export function useKeptGames(): readonly KeptGame[] | undefined {
  const [games, setGames] = useState<readonly KeptGame[]>();
  useEffect(() => void browserHistory.list().then(setGames, () => setGames([])), []);
  return games;
}

/** By the standard rules, whatever house rules the form remembers. */
export function startLadderGame(
  { opponent: { level }, seat }: LadderGame,
  name = playerName(),
): void {
  settings.update({ level: level as Level });
  mancalaSession.start(againstComputer(name, level, DEFAULT_RULES, seat === 1));
}
