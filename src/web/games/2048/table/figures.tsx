// The figures of a 2048 game, for its ending.
import type { VNode } from 'preact';
import type { Place } from '../../../../scores/ranking.js';
import type { Play2048 } from '../../../../games/2048/play/save.js';
import { formatPlace, formatPlayed } from '../../../../play/ending-narration.js';
import { Readout } from '../../../features/play/readout.js';

interface FiguresProps {
  game: Play2048;
  place: Place | undefined;
  /** The timer shows the moves and the time already. */
  besideTimer?: boolean;
}

export function Figures({ game, place, besideTimer }: FiguresProps): VNode {
  const { timeline, playedMs } = game;
  return (
    <dl class="ending-figures">
      <Readout label="Score" value={timeline.state.score} />
      {!besideTimer && <Readout label="Moves" value={timeline.moves.length} />}
      {!besideTimer && playedMs !== undefined && (
        <Readout label="Time" value={formatPlayed(playedMs)} />
      )}
      {place && <Readout label="Rank" value={formatPlace(place)} />}
    </dl>
  );
}
