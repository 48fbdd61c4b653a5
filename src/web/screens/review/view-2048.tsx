// A 2048 game under review.
import { useEffect } from 'preact/hooks';
import { gameAnalysisLink } from '../../../coach/analysis/2048-game.js';
import type { Subject2048 } from '../../../coach/review/2048/judge.js';
import { ok } from '../../../core/result.js';
import type { Record2048 } from '../../../games/2048/record.js';
import type { Direction } from '../../../games/2048/tilt.js';
import { formatVerseReplay } from '../../../games/2048/verse.js';
import { Board2048 } from '../../boards/2048/board.js';
import { DirectionPad } from '../../boards/2048/direction-pad.js';
import { tiltOfKey } from '../../parts/2048/keys.js';
import { marksAt } from '../../parts/2048/marks.js';
import { useKeys } from '../../ui/keys.js';
import type { ReviewView } from './board.js';

export const VIEW: ReviewView<Subject2048, Direction> = {
  beatMs: 250,
  Pad: ({ onMove }) => <DirectionPad onTilt={onMove} />,
  export: {
    label: '2048verse replay',
    extension: 'vrs',
    bytesOf(record: Record2048) {
      const replay = formatVerseReplay(record);
      return replay.ok
        ? ok(Uint8Array.from(replay.value, (letter) => letter.charCodeAt(0)))
        : replay;
    },
  },
  analysisLink: ({ timeline }, at) => gameAnalysisLink(timeline, at),
  Board({ review, frame, isStep, at, played, better, places = [], onMove, onSettled }) {
    useEffect(() => onSettled?.(frame), [frame]);
    useKeys((event) => {
      const direction = onMove && tiltOfKey(event);
      if (direction) onMove(direction);
      return direction !== undefined;
    });
    const { grid } = frame.state;
    const marks = marksAt(places, grid);
    const spawn = frame.events.find((event) => event.type === 'spawned');
    const isGames = frame.start === review.subject.timeline.start && !onMove;
    if (spawn && isGames && review.verdicts[at - 1]?.badLuck)
      marks.push({ at: spawn.at, kind: 'bad', label: 'an unlucky tile' });
    return (
      <Board2048
        grid={grid}
        events={isStep ? frame.events : []}
        step={`${frame.moves.length} ${frame.moves.at(-1)}`}
        marks={marks}
        arrow={better}
        played={played && { direction: played.move, isError: played.isError }}
        onSwipe={onMove}
      />
    );
  },
};
