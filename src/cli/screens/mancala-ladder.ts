// The ladder in the terminal: the set-up form's levels, and the game offered after one that counts.
import { ladderProgress, offerAfter, type Offer } from '../../coach/ladder/ladder.js';
import { describeSeatsWon } from '../../coach/ladder/wording.js';
import { capitalised } from '../../core/text.js';
import { MANCALA_KIND } from '../../games/mancala/kind.js';
import { isOver } from '../../games/mancala/position.js';
import { listKeptGames } from '../../node/saves/kept-games.js';
import type { KeptGame } from '../../session/kept-game.js';
import type { MancalaMatch } from '../../session/mancala-save.js';
import { asKeptGame } from '../../session/match.js';
import { engineLevelIn } from '../../session/seat.js';
import type { Field } from '../terminal/ui.js';

/** A folder that cannot be read must not keep anyone from playing. */
function keptGames(): Promise<KeptGame[]> {
  return listKeptGames().catch(() => []);
}

/** Each level has a tick for each side that it has lost from. */
export async function levelField(): Promise<Field> {
  const { won } = ladderProgress(MANCALA_KIND, await keptGames());
  const options = MANCALA_KIND.opponents.map(({ level, style }) => ({
    value: level,
    label: capitalised(level) + '✓'.repeat(won[level]!.length),
    note: `${style} ${describeSeatsWon(won[level]!)}`.trim(),
  }));
  return { key: 'level', label: 'Level', options };
}

export async function ladderOffer(game: MancalaMatch): Promise<Offer | null> {
  if (!isOver(game.timeline.state) || !engineLevelIn(game.seats)) return null;
  return offerAfter(game.kind, asKeptGame(game), await keptGames());
}
