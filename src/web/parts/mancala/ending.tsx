// The card at the end of any game of Mancala.
import type { ComponentChildren, VNode } from 'preact';
import { opponentAt } from '../../../core/two-player.js';
import { MANCALA_KIND } from '../../../games/mancala/kind.js';
import { describeLength, describeRecord, formatPlace } from '../../../session/ending-narration.js';
import type { MancalaMatch } from '../../../session/mancala-save.js';
import { describeEnding, describeMatch } from '../../../session/match-narration.js';
import { isWonHere, keptIdOfMatch, rankedSeat, seatEntryId } from '../../../session/match.js';
import { engineLevelIn } from '../../../session/seat.js';
import { Ending } from '../ending.js';
import { usePlace } from '../use-place.js';
import { Portrait } from './portrait.js';

interface MancalaEndingProps {
  game: MancalaMatch;
  /** One short line, such as the score of the series. Otherwise the card says where the last stones went. */
  remark?: string | undefined;
  /** A row of buttons. */
  children: ComponentChildren;
}

export function MancalaEnding({ game, remark, children }: MancalaEndingProps): VNode {
  const seat = rankedSeat(game);
  const table = { game: 'mancala', variant: MANCALA_KIND.variants.of(game.origin) } as const;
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
