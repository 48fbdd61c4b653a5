// A Mancala game under review.
import { mancalaAnalysisLink } from '../../../coach/analysis/links.js';
import type { MancalaSubject } from '../../../coach/review/mancala/judge.js';
import { learnerSeats } from '../../../coach/review/review.js';
import { frameAt } from '../../../core/timeline.js';
import { swappedAt } from '../../../games/mancala/pie.js';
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
    mancalaAnalysisLink(frameAt(timeline, at).state, completeRules(record.rules)),
  Board({ review, frame, at, played, better, tried, onMove, onSettled }) {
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
    const playHole = (hole: number): void => {
      if (tried) return;
      const pit = pitAt(frame.state, hole);
      if (pit.ok) onMove?.(pit.value);
      else notify({ kind: 'warning', text: pit.error.message, topic: 'invalid move' });
    };
    const { players, record } = review.subject as MancalaSubject;
    const [south, north] = at < (swappedAt(record) ?? 0) ? players.toReversed() : players;
    return (
      <MancalaBoard
        {...boardSettings()}
        timeline={frame}
        names={{ south: south!.name, north: north!.name }}
        near={SIDES[learnerSeats(players)[0]!]}
        marks={marks}
        showCounts
        readOnly={!onMove}
        waiting={tried !== undefined}
        onHole={onMove && playHole}
        onSettled={() => onSettled?.(at)}
      />
    );
  },
};
