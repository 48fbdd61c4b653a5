// A game for two under review.
import type { Subject } from '../../../coach/review/judge.js';
import { learnerSeats } from '../../../coach/review/review.js';
import { namesAt } from '../../../coach/review/two-player.js';
import type { TwoPlayerRecord } from '../../../core/two-player.js';
import type { Match } from '../../../play/match.js';
import type { TwoPlayerView } from '../../games/two-player.js';
import type { ReviewView } from './board.js';

export function twoPlayerReview(
  view: TwoPlayerView,
): ReviewView<Subject<TwoPlayerRecord, Match['timeline']>, number> {
  return {
    beatMs: 900,
    analysisLink: ({ record, timeline }, at) => view.analysisLink(record, timeline, at),
    Board: ({ review: { subject }, at, ...props }) => (
      <view.Board
        {...props}
        purpose="study"
        names={namesAt(view.kind, subject, at)}
        you={undefined}
        nearSeat={learnerSeats(subject.players)[0]}
      />
    ),
  };
}
