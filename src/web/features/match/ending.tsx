// The end of a game on this device, and what to do next.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import { isEdited, opponentAt } from '../../../core/two-player.js';
import * as ladder from '../../../messages/compiled/ladder.js';
import * as say from '../../../messages/compiled/local-match.js';
import { describeSeriesOf } from '../../../play/match-narration.js';
import { asKeptGame, isWonHere, keptIdOfMatch, nearSeat, type Match } from '../../../play/match.js';
import { engineLevelIn } from '../../../play/seat.js';
import { asLadderGame, isWonWithHelp, offerAfter } from '../../../progress/ladder/ladder.js';
import { describeLadderOffer } from '../../../progress/ladder/wording.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import type { Action } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { thenFocusBoard } from '../../ui/keys.js';
import { MatchEnding } from './ending-card.js';
import { matchSession } from './session.js';
import { ShareWin } from './share-win.js';
import { startLadderGame } from './starting.js';

/** A win over the computer leads to the next opponent, a loss to an easier one, and anything else to a rematch. */
export function LocalEnding({ view, game }: { view: TwoPlayerView; game: Match }): VNode {
  const [isSharing, setSharing] = useState(false);
  const kept = asKeptGame(game);
  const offer = offerAfter(game.kind, kept);
  const { name } = game.seats[nearSeat(game)]!;
  const again: Action = {
    label: say.playAgain,
    icon: 'reset',
    onClick: thenFocusBoard(() => matchSession(view).restart()),
  };
  const next: Action = offer
    ? {
        label: ladder.playAgainst({ name: offer.opponent.name }),
        icon: 'play',
        onClick: thenFocusBoard(() => startLadderGame(view, offer, name)),
      }
    : again;
  const review: Action = {
    label: say.review,
    icon: 'chart',
    href: hrefOf('/review', { game: keptIdOfMatch(game) }),
  };
  const remark = isWonWithHelp(game.kind, kept)
    ? ladder.wonWithHelp
    : offer
      ? describeLadderOffer(offer)
      : describeSeriesOf(game);
  const beaten =
    isWonHere(game) && !isEdited(game.origin) && opponentAt(game.kind, engineLevelIn(game.seats));
  const hasStar = isWonHere(game) && asLadderGame(game.kind, kept) !== undefined;
  const share: Action = { label: say.share, icon: 'share', onClick: () => setSharing(true) };
  return (
    <>
      <MatchEnding
        view={view}
        game={game}
        remark={remark}
        picture={hasStar && <Icon name="star" />}
        next={next}
        others={[beaten ? share : offer && again, review]}
      />
      {beaten && isSharing && (
        <ShareWin game={game} opponent={beaten} onClose={() => setSharing(false)} />
      )}
    </>
  );
}
