// A Mancala game under review.
import { namesAt } from '../../../coach/review/mancala/demonstration.js';
import { mancalaAnalysisLink } from '../../../coach/analysis/links.js';
import type { MancalaSubject } from '../../../coach/review/mancala/judge.js';
import { learnerSeats } from '../../../coach/review/review.js';
import { frameAt } from '../../../core/timeline.js';
import { pitHole, SIDES } from '../../../games/mancala/position.js';
import { completeRules } from '../../../games/mancala/rules.js';
import { pitAt } from '../../../games/mancala/sow.js';
import { MancalaBoard } from '../../boards/mancala/board.js';
import type { HoleMark } from '../../boards/mancala/holes.js';
import { pitOfKey } from '../../boards/mancala/input.js';
import { boardSettings } from '../../parts/mancala/board-settings.js';
import { useKeys } from '../../ui/keys.js';
import { notify } from '../../ui/notices.js';
import type { ReviewView } from './board.js';

export const VIEW: ReviewView<MancalaSubject, number> = {
  beatMs: 900,
  analysisLink: ({ record, timeline }, at) =>
    mancalaAnalysisLink(timeline.start, completeRules(record.rules), {
      moves: [...timeline.moves],
      at,
    }),
  Board({ review, frame, at, played, better, places = [], onMove, onSettled }) {
    const subject = review.subject as MancalaSubject;
    useKeys((event) => {
      const pit = pitOfKey(event);
      if (pit !== undefined) onMove?.(pit);
      return pit !== undefined;
    });
    const holeOf = (pit: number): number => pitHole(frame.state.turn, pit);
    const marks: HoleMark[] = [];
    if (played) {
      const kind = played.isError ? 'bad' : 'plain';
      marks.push({ hole: holeOf(played.move), kind, label: 'played', tag: 'Played' });
    }
    if (better) marks.push({ hole: holeOf(better), kind: 'good', label: 'better', tag: 'Best' });
    marks.push(
      ...places.map((hole) => ({ hole, kind: 'noted', label: 'in the comment' }) as const),
    );
    const playHole = (hole: number): void => {
      const pit = pitAt(frameAt(subject.timeline, at).state, hole);
      if (pit.ok) onMove?.(pit.value);
      else notify({ kind: 'warning', text: pit.error.message, topic: 'invalid move' });
    };
    return (
      <MancalaBoard
        {...boardSettings()}
        timeline={frame}
        names={namesAt(subject, at)}
        near={SIDES[learnerSeats(subject.players)[0]!]}
        marks={marks}
        showCounts
        readOnly={!onMove}
        waiting={frame.moves.length !== at}
        onHole={onMove && playHole}
        onSettled={() => onSettled?.(frame)}
      />
    );
  },
};
