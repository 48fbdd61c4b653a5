// A game for two under review.
import type { Subject } from '../../../coach/review/judge.js';
import { learnerSeats } from '../../../coach/review/review.js';
import { seatedAt } from '../../../coach/review/two-player.js';
import { hrefOf } from '../../../core/routes.js';
import {
  leadingSeat,
  opponentAt,
  type TwoPlayerKind,
  type TwoPlayerRecord,
} from '../../../core/two-player.js';
import { you } from '../../../messages/compiled/players.js';
import * as say from '../../../messages/compiled/review.js';
import type { Match } from '../../../play/match.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import { useLadderProgress } from '../play/use-ladder-progress.js';
import type { NextGame, ReviewView } from './board.js';

type MatchSubject = Subject<TwoPlayerRecord, Match['timeline']>;

/** The same character again, or after a win the next one on the ladder. */
function useNextMatch(kind: TwoPlayerKind, { players, timeline }: MatchSubject): NextGame {
  const above = useLadderProgress(kind)?.next;
  const seat = players.findIndex(({ level }) => level !== undefined);
  const played = opponentAt(kind, players[seat]?.level);
  if (!played)
    return { label: say.newGame, href: hrefOf('/:game', { game: kind.name, new: true }) };
  const isBeaten = leadingSeat(kind.scores(timeline.state)) === 1 - seat;
  const { name, level } = isBeaten && above?.seat === 0 ? above.opponent : played;
  return { label: say.playAgainst({ name }), href: hrefOf('/:game', { game: kind.name, level }) };
}

export function twoPlayerReview(view: TwoPlayerView): ReviewView<MatchSubject, number> {
  return {
    beatMs: 900,
    analysisLink: ({ record, timeline }, at) => view.analysisLink(record, timeline, at),
    useNextGame: (subject) => useNextMatch(view.kind, subject),
    Board({ review: { subject }, at, ...props }) {
      const seated = seatedAt(view.kind, subject, at);
      const yours = seated.findIndex(({ isYou }) => isYou);
      return (
        <view.Board
          {...props}
          purpose="study"
          names={seated.map(({ name, isYou }) => (isYou ? you : name))}
          you={yours < 0 ? undefined : yours}
          nearSeat={learnerSeats(subject.players)[0]}
        />
      );
    },
  };
}
