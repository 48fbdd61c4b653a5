// `#/mancala/course`: the Mancala course on the real board, whose opponent replies by itself.
import type { VNode } from 'preact';
import { MANCALA_COURSE } from '../../../coach/courses/mancala.js';
import { pitHole } from '../../../games/mancala/position.js';
import { replayMancala } from '../../../games/mancala/record.js';
import { pitAt } from '../../../games/mancala/sow.js';
import { MancalaBoard } from '../../boards/mancala/board.js';
import { pitOfKey } from '../../boards/mancala/input.js';
import { boardSettings } from '../../parts/mancala/board-settings.js';
import { showIfInvalid } from '../../parts/mancala/invalid-move.js';
import { usePace } from '../../games/use-pace.js';
import { playerName } from '../../platform/storage/settings.js';
import { useKeysFor } from '../../ui/keys.js';
import { Lesson } from './lesson.js';
import { useCourse } from './use-course.js';

export function MancalaCourseScreen(): VNode {
  const { frame, next, isHelped, play, ...lesson } = useCourse(MANCALA_COURSE, replayMancala);
  const isReplyDue = next !== undefined && frame.state.turn === 'north';
  const isWaiting = isReplyDue || next === undefined;
  const pace = usePace(frame, isReplyDue ? () => play(next) : undefined);
  const sow = (hole: number): void => {
    if (isWaiting) return;
    const pit = pitAt(frame.state, hole);
    if (pit.ok) play(pit.value);
    else showIfInvalid(pit);
  };
  useKeysFor(pitOfKey, (pit) => sow(pitHole('south', pit)));
  return (
    <Lesson
      {...lesson}
      game="mancala"
      isCourse
      exitHref="#/mancala"
      steps={MANCALA_COURSE}
      board={
        <MancalaBoard
          {...boardSettings()}
          timeline={frame}
          names={{ south: playerName(), north: 'Opponent' }}
          showCounts
          preview
          waiting={isWaiting}
          marks={
            isHelped && next
              ? [{ hole: pitHole('south', next), kind: 'good', label: 'sow this one', tag: 'Sow' }]
              : []
          }
          onHole={sow}
          onSettled={pace}
        />
      }
    />
  );
}
