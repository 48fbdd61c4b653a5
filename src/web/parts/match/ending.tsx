// The card at the end of any game for two.
import type { ComponentChildren, VNode } from 'preact';
import { opponentAt } from '../../../core/two-player.js';
import { describeLength, describeRecord, formatPlace } from '../../../session/ending-narration.js';
import { describeEnding, describeMatch } from '../../../session/match-narration.js';
import {
  isWonHere,
  keptIdOfMatch,
  rankedSeat,
  seatEntryId,
  type Match,
} from '../../../session/match.js';
import { engineLevelIn } from '../../../session/seat.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { Ending } from '../ending.js';
import { usePlace } from '../use-place.js';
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
  const place = usePlace(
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
