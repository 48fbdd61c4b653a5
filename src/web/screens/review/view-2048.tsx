// A 2048 game under review.
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { analysisLink2048 } from '../../../coach/analysis/links.js';
import type { Subject2048 } from '../../../coach/review/2048/judge.js';
import { frameAt } from '../../../core/timeline.js';
import type { Direction } from '../../../games/2048/tilt.js';
import { Board2048, type CellMark } from '../../boards/2048/board.js';
import { DirectionPad } from '../../boards/2048/direction-pad.js';
import { directionOfKey } from '../../boards/2048/input.js';
import { Icon } from '../../ui/icon.js';
import { useKeys } from '../../ui/keys.js';
import type { ReviewView } from './board.js';

export const VIEW: ReviewView<Subject2048, Direction> = {
  beatMs: 250,
  Pad: ({ onMove }) => <DirectionPad onTilt={onMove} />,
  analysisLink: ({ timeline }, at) => analysisLink2048(frameAt(timeline, at).state.grid),
  Board({ review, frame, at, played, better, tried, onMove, onSettled }) {
    // Tiles slide only on a step forward: any other way, the slide would come from nowhere.
    const lastAt = useRef(at);
    const isStep = useMemo(() => at === lastAt.current + 1 && !onMove, [at]);
    lastAt.current = at;
    useEffect(() => onSettled?.(at), [at]);
    useKeys((event) => {
      const direction = onMove && directionOfKey(event);
      if (direction) onMove(direction);
      return direction !== undefined;
    });
    const spawn = frame.events.find((event) => event.type === 'spawned');
    const marks: CellMark[] =
      spawn && !onMove && review.verdicts[at - 1]?.badLuck
        ? [{ at: spawn.at, kind: 'bad', label: 'an unlucky spawn' }]
        : [];
    return (
      <Board2048
        grid={frame.state.grid}
        events={isStep || tried ? frame.events : []}
        step={`${at} ${tried}`}
        marks={marks}
        arrow={better}
        onSwipe={onMove}
      >
        {played && (
          <span class={`board-arrow played ${played.isError ? 'bad' : ''} ${played.move}`}>
            <Icon name={played.move} />
          </span>
        )}
      </Board2048>
    );
  },
};
