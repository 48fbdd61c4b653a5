// The ladder's line on the card that ends a game.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { offerAfter } from '../../../coach/ladder/offer.js';
import { describeOffer } from '../../../coach/ladder/wording.js';
import { isOver } from '../../../games/mancala/position.js';
import { asKeptGame, nearSide, seatAt, type MancalaMatch } from '../../../session/mancala-save.js';
import { Button } from '../../ui/button.js';
import { focusBoard } from '../../ui/keys.js';
import { startLadderGame, useKeptGames } from './ladder-play.js';
import { Portrait } from './portrait.js';
import './ladder-offer.css';

/** Offers the other side, or the next opponent. Nothing after a game that does not count. */
export function LadderOffer({ game }: { game: MancalaMatch }): VNode | null {
  const kept = useKeptGames();
  const offer = useMemo(
    () => (kept && isOver(game.timeline.state) ? offerAfter(asKeptGame(game), kept) : null),
    [game, kept],
  );
  if (!offer) return null;
  const { text, action } = describeOffer(offer);
  const play = (): void => {
    startLadderGame(offer, seatAt(game, nearSide(game)).name);
    focusBoard();
  };
  return (
    <div class="ladder-offer">
      <Portrait level={offer.level} />
      <p>{text}</p>
      <Button onClick={play}>{action}</Button>
    </div>
  );
}
