// The card at the end of any game for two.
import type { ComponentChildren, VNode } from 'preact';
import { opponentAt } from '../../../core/two-player.js';
import { describeLength, describeRecord, formatPlace } from '../../../play/ending-narration.js';
import { describeEnding, describeMatch } from '../../../play/match-narration.js';
import {
  isWonHere,
  keptIdOfMatch,
  rankedSeat,
  seatEntryId,
  type Match,
} from '../../../play/match.js';
import { engineLevelIn } from '../../../play/seat.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { Ending } from '../play/ending.js';
import { useRank } from '../play/use-rank.js';
import { Portrait } from './portrait.js';

interface MatchEndingProps {
  view: TwoPlayerView;
  game: Match;
  /** One short line, such as the score of the series. Otherwise the card says how the last move settled the scores. */
  remark?: string | undefined;
  /** A row of buttons. */
  children: ComponentChildren;
}

export function MatchEnding({ view, game, remark, children }: MatchEndingProps): VNode {
  const seat = rankedSeat(game);
  const table = { game: view.kind.name, variant: game.kind.variants.of(game.origin) };
  const place = useRank(
    table,
    seat === undefined ? undefined : seatEntryId(game.kind, keptIdOfMatch(game), seat),
  );
  const opponent = opponentAt(game.kind, engineLevelIn(game.seats));
  return (
    <Ending
      title={describeMatch(game)}
      picture={opponent && <Portrait opponent={opponent} />}
      ribbon={describeRecord(place)}
      celebrates={isWonHere(game)}
      summary={
        <>
          <p>
            {describeLength(game)}
            {place && ` · Rank ${formatPlace(place)}`}
          </p>
          <p>{remark ?? describeEnding(game)}</p>
        </>
      }
    >
      {children}
    </Ending>
  );
}
