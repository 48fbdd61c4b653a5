// The card at the end of any game of Mancala.
import type { ComponentChildren, VNode } from 'preact';
import { MANCALA_KIND } from '../../../games/mancala/kind.js';
import { entryId } from '../../../scores/entry.js';
import { describeLength, describeRecord, formatPlace } from '../../../session/ending-narration.js';
import { describeMatch, isWonHere, rankedSide } from '../../../session/mancala-ending.js';
import { describeSweep } from '../../../session/mancala-narration.js';
import { namesOf, type MancalaMatch } from '../../../session/mancala-save.js';
import { keptIdOfMatch } from '../../../session/match.js';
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
  const side = rankedSide(game);
  const table = { game: 'mancala', variant: MANCALA_KIND.variants.of(game.origin) } as const;
  const place = usePlace(table, side && entryId(keptIdOfMatch(game), side));
  const level = engineLevelIn(game.seats);
  return (
    <Ending
      title={describeMatch(game)}
      picture={level && <Portrait level={level} />}
      ribbon={describeRecord(place)}
      celebrates={isWonHere(game)}
      summary={
        <>
          <p>
            {describeLength(game)}
            {place && ` · Rank ${formatPlace(place)}`}
          </p>
          <p>{remark ?? describeSweep(game.timeline.events, namesOf(game))}</p>
        </>
      }
    >
      {children}
    </Ending>
  );
}
