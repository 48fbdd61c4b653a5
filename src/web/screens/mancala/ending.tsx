// The end of a game on this device, and the ways on from it.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isWonWithHelp, offerAfter } from '../../../coach/ladder/ladder.js';
import { describeOffer, WON_WITH_HELP } from '../../../coach/ladder/wording.js';
import { nearSide, seatAt, type MancalaMatch } from '../../../session/mancala-save.js';
import { asKeptGame, keptIdOfMatch } from '../../../session/match.js';
import { MancalaEnding } from '../../parts/mancala/ending.js';
import { startLadderGame, useKeptGames } from '../../parts/mancala/ladder-play.js';
import { Portrait } from '../../parts/mancala/portrait.js';
import { mancalaSession as session } from '../../sessions/mancala.js';
import { Button } from '../../ui/button.js';
import { thenFocusBoard } from '../../ui/keys.js';

/** The ladder's next step, where there is one, comes before the `series` and playing again. */
export function LocalEnding({
  game,
  series,
}: {
  game: MancalaMatch;
  series: string | undefined;
}): VNode {
  const kept = useKeptGames();
  const offer = useMemo(
    () => kept && offerAfter(game.kind, asKeptGame(game), kept),
    [game.timeline, kept],
  );
  const { name } = seatAt(game, nearSide(game));
  const remark = isWonWithHelp(game.kind, asKeptGame(game)) ? WON_WITH_HELP : series;
  return (
    <MancalaEnding game={game} remark={offer ? describeOffer(offer).text : remark}>
      <div class="row centred">
        {offer && (
          <Button kind="primary" onClick={thenFocusBoard(() => startLadderGame(offer, name))}>
            <Portrait opponent={offer.opponent} /> {describeOffer(offer).action}
          </Button>
        )}
        <Button
          kind={offer ? undefined : 'primary'}
          onClick={thenFocusBoard(() => session.restart())}
        >
          Play again
        </Button>
        <Button icon="chart" iconOnly={!!offer} href={`#/review?game=${keptIdOfMatch(game)}`}>
          Review
        </Button>
        <Button icon={offer ? 'plus' : undefined} iconOnly={!!offer} href="#/mancala?new">
          New game
        </Button>
      </div>
    </MancalaEnding>
  );
}
