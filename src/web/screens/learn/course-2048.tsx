// `#/2048/course`: the 2048 course on the real board.
import type { VNode } from 'preact';
import { COURSE_2048 } from '../../../coach/courses/2048.js';
import { replay2048 } from '../../../games/2048/record.js';
import { Board2048 } from '../../boards/2048/board.js';
import { DirectionPad } from '../../boards/2048/direction-pad.js';
import { tiltOfKey } from '../../games/2048/keys.js';
import { useKeysFor } from '../../ui/keys.js';
import { Lesson } from './lesson.js';
import { useCourse } from './use-course.js';

export function Course2048Screen(): VNode {
  const { frame, next, isHelped, play, ...lesson } = useCourse(COURSE_2048, replay2048);
  useKeysFor(tiltOfKey, play);
  return (
    <Lesson
      {...lesson}
      game="2048"
      isCourse
      exitHref="#/2048"
      steps={COURSE_2048}
      board={
        <Board2048
          grid={frame.state.grid}
          events={frame.events}
          step={frame.moves}
          slideMs={180}
          arrow={isHelped ? next : null}
          onSwipe={play}
        />
      }
      controls={<DirectionPad onTilt={play} />}
    />
  );
}
