// The figures of a 2048 game, for its ending.
import type { VNode } from 'preact';
import type { Play2048 } from '../../../../games/2048/play/save.js';
import * as say from '../../../../messages/compiled/board-2048.js';
import { formatPlayed } from '../../../../play/ending-narration.js';
import { Readout } from '../../../features/play/readout.js';

interface FiguresProps {
  game: Play2048;
  /** The timer shows the moves and the time already. */
  besideTimer?: boolean;
}

export function Figures({ game, besideTimer }: FiguresProps): VNode {
  const { timeline, playedMs } = game;
  return (
    <dl class="ending-figures">
      <Readout label={say.score} value={timeline.state.score} />
      {!besideTimer && <Readout label={say.moves} value={timeline.moves.length} />}
      {!besideTimer && playedMs !== undefined && (
        <Readout label={say.time} value={formatPlayed(playedMs)} />
      )}
    </dl>
  );
}
