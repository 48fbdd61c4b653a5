// `#/mancala/course`: the Mancala course on the real board, whose opponent replies by itself.
import type { VNode } from 'preact';
import { MANCALA_COURSE } from '../../../coach/courses/mancala.js';
import { replayMancala } from '../../../games/mancala/record.js';
import { MancalaGameBoard } from '../../games/mancala/board.js';
import { usePace } from '../../games/use-pace.js';
import { playerName } from '../../platform/storage/settings.js';
import { Lesson } from './lesson.js';
import { useCourse } from './use-course.js';

export function MancalaCourseScreen(): VNode {
  const { frame, next, isHelped, play, ...lesson } = useCourse(MANCALA_COURSE, replayMancala);
  const isReplyDue = next !== undefined && frame.state.turn === 'north';
  const isWaiting = isReplyDue || next === undefined;
  const pace = usePace(frame, isReplyDue ? () => play(next) : undefined);
  return (
    <Lesson
      {...lesson}
      game="mancala"
      isCourse
      exitHref="#/mancala"
      steps={MANCALA_COURSE}
      board={
        <MancalaGameBoard
          frame={frame}
          purpose="teaching"
          names={[playerName(), 'Opponent']}
          waiting={isWaiting}
          marks={isHelped ? { task: next } : {}}
          onMove={play}
          onSettled={pace}
        />
      }
    />
  );
}
