// The ladder in the terminal: the set-up form's levels, and the game offered after one that counts.
import { offerAfter, type Offer } from '../../coach/ladder/offer.js';
import { ladderProgress } from '../../coach/ladder/progress.js';
import { describeSidesWon } from '../../coach/ladder/wording.js';
import { capitalised } from '../../core/text.js';
import { LEVELS } from '../../engines/mancala/service.js';
import { isOver } from '../../games/mancala/position.js';
import { listKeptGames } from '../../node/saves/kept-games.js';
import type { KeptGame } from '../../session/kept-game.js';
import { asKeptGame, type MancalaMatch } from '../../session/mancala-save.js';
import { engineLevelIn } from '../../session/seat.js';
import { OPPONENTS } from '../../session/opponents.js';
import type { Field } from '../terminal/ui.js';

/** A folder that cannot be read must not keep anyone from playing. */
function keptGames(): Promise<KeptGame[]> {
  return listKeptGames().catch(() => []);
}

/** Each level has a tick for each side that it has lost from. */
export async function levelField(): Promise<Field> {
  const { won } = ladderProgress(await keptGames());
  const options = LEVELS.map((level) => ({
    value: level,
    label: capitalised(level) + '✓'.repeat(won[level].length),
    note: `${OPPONENTS[level].style} ${describeSidesWon(won[level])}`.trim(),
  }));
  return { key: 'level', label: 'Level', options };
}

export async function ladderOffer(game: MancalaMatch): Promise<Offer | null> {
  if (!isOver(game.timeline.state) || !engineLevelIn(game.seats)) return null;
  return offerAfter(asKeptGame(game), await keptGames());
}
