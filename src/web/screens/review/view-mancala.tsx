// A Mancala game under review.
import { namesAt } from '../../../coach/review/mancala/demonstration.js';
import { mancalaAnalysisLink } from '../../../coach/analysis/links.js';
import type { MancalaSubject } from '../../../coach/review/mancala/judge.js';
import { learnerSeats } from '../../../coach/review/review.js';
import { completeRules } from '../../../games/mancala/rules.js';
import { MancalaGameBoard } from '../../games/mancala/board.js';
import type { ReviewView } from './board.js';

export const VIEW: ReviewView<MancalaSubject, number> = {
  beatMs: 900,
  analysisLink: ({ record, timeline }, at) =>
    mancalaAnalysisLink(timeline.start, completeRules(record.rules), {
      moves: [...timeline.moves],
      at,
    }),
  Board({ review, at, ...props }) {
    const subject = review.subject as MancalaSubject;
    const { south, north } = namesAt(subject, at);
    return (
      <MancalaGameBoard
        {...props}
        purpose="study"
        names={[south, north]}
        nearSeat={learnerSeats(subject.players)[0]}
      />
    );
  },
};
