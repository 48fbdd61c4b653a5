// `#/2048/course`: the 2048 course on the real board.
import type { VNode } from 'preact';
import { COURSE_2048 } from '../../../coach/courses/2048.js';
import { replay2048 } from '../../../games/2048/record.js';
import { DirectionPad } from '../../boards/2048/direction-pad.js';
import { GameBoard2048 } from '../../games/2048/board.js';
import { Lesson } from './lesson.js';
import { useCourse } from './use-course.js';

export function Course2048Screen(): VNode {
  const { frame, next, isHelped, play, ...lesson } = useCourse(COURSE_2048, replay2048);
  return (
    <Lesson
      {...lesson}
      game="2048"
      isCourse
      exitHref="#/2048"
      steps={COURSE_2048}
      board={
        <GameBoard2048
          frame={frame}
          purpose="teaching"
          marks={isHelped ? { task: next } : {}}
          onMove={play}
        />
      }
      controls={<DirectionPad onTilt={play} />}
    />
  );
}
