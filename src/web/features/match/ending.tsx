// The end of a game on this device, and the choices of what to play next.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isWonWithHelp, offerAfter } from '../../../progress/ladder/ladder.js';
import { describeLadderOffer } from '../../../progress/ladder/wording.js';
import * as say from '../../../messages/compiled/ladder.js';
import { hrefOf } from '../../../core/routes.js';
import { describeSeriesOf } from '../../../play/match-narration.js';
import { asKeptGame, keptIdOfMatch, nearSeat, type Match } from '../../../play/match.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { MatchEnding } from './ending-card.js';
import { Portrait } from './portrait.js';
import { startLadderGame, useKeptGames } from './starting.js';
import { matchSession } from './session.js';
import { Button } from '../../ui/button.js';
import { thenFocusBoard } from '../../ui/keys.js';

/** The ladder's next step, where there is one, comes before the series and playing again. */
export function LocalEnding({ view, game }: { view: TwoPlayerView; game: Match }): VNode {
  const kept = useKeptGames();
  const offer = useMemo(
    () => kept && offerAfter(game.kind, asKeptGame(game)),
    [game.timeline, kept],
  );
  const { name } = game.seats[nearSeat(game)]!;
  const remark = isWonWithHelp(game.kind, asKeptGame(game))
    ? say.wonWithHelp
    : describeSeriesOf(game);
  return (
    <MatchEnding view={view} game={game} remark={offer ? describeLadderOffer(offer) : remark}>
      <div class="row centred">
        {offer && (
          <Button kind="primary" onClick={thenFocusBoard(() => startLadderGame(view, offer, name))}>
            <Portrait opponent={offer.opponent} /> {offer.opponent.name}
          </Button>
        )}
        <Button
          kind={offer ? undefined : 'primary'}
          onClick={thenFocusBoard(() => matchSession(view).restart())}
        >
          Play again
        </Button>
        <Button
          icon="chart"
          iconOnly={!!offer}
          href={hrefOf('/review', { game: keptIdOfMatch(game) })}
        >
          Review
        </Button>
        <Button
          icon={offer ? 'plus' : undefined}
          iconOnly={!!offer}
          href={hrefOf('/:game', { game: game.kind.name, new: true })}
        >
          New game
        </Button>
      </div>
    </MatchEnding>
  );
}
