// The 2048 lesson: four tilts on the real board, by the real rules.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seededRandom } from '../../../core/random.js';
import { advance, startTimeline } from '../../../core/timeline.js';
import { GAME_2048, type Timeline2048 } from '../../../games/2048/game.js';
import type { Grid } from '../../../games/2048/grid.js';
import type { Direction } from '../../../games/2048/tilt.js';
import { DirectionPad } from '../../boards/2048/direction-pad.js';
import { GameBoard2048 } from '../../games/2048/board.js';
import { hintKey, tiltLetters } from '../../games/2048/keys.js';
import { Lesson, remindOf, type StepText } from './lesson.js';

interface LessonStep extends StepText {
  readonly grid: Grid;
  readonly direction: Direction;
  readonly feedback: string;
}

const NONE = [0, 0, 0, 0];

const lessonSteps = (): readonly LessonStep[] => [
  {
    title: 'Tilt',
    text: `Swipe, or use the arrow keys or ${tiltLetters()}. Every tile slides as far as it can.`,
    task: 'Tilt right.',
    grid: [NONE, [2, 0, 0, 0], [0, 4, 0, 0], NONE],
    direction: 'right',
    feedback: 'They slid, and a new tile appeared. One does after every move.',
  },
  {
    title: 'Merge',
    text: 'Two equal tiles that meet become one, and you score its value.',
    task: 'Tilt down to join the two 8s.',
    grid: [[0, 8, 0, 0], NONE, [0, 8, 2, 0], NONE],
    direction: 'down',
    feedback: '8 and 8 made 16, for 16 points.',
  },
  {
    title: 'Once a tilt',
    text: 'A tile that has just merged waits until the next tilt to merge again.',
    task: 'Tilt left, and watch the row 4, 4, 8.',
    grid: [NONE, NONE, NONE, [0, 4, 4, 8]],
    direction: 'left',
    feedback: 'That gave 8 and 8, not 16. Another tilt would join them.',
  },
  {
    title: 'Make 2048',
    text: 'Keep your biggest tile in a corner. The game ends when nothing can move.',
    task: 'Tilt left to win.',
    grid: [NONE, [4, 2, 0, 0], [8, 16, 32, 0], [1024, 1024, 128, 64]],
    direction: 'left',
    feedback: `That is 2048! In a real game, U undoes a move and ${hintKey()} gives a hint.`,
  },
];

function timelineOf(index: number): Timeline2048 {
  return startTimeline(GAME_2048, {
    grid: lessonSteps()[index]!.grid,
    score: 0,
    random: seededRandom(`lesson ${index}`),
  });
}

export function Learn2048Screen(): VNode {
  const steps = lessonSteps();
  const [{ index, timeline }, setShown] = useState({ index: 0, timeline: timelineOf(0) });
  const step = steps[index]!;
  const isDone = timeline.moves !== '';
  const tilt = (direction: Direction): void => {
    if (!isDone && direction !== step.direction) return remindOf(step.task);
    const next = advance(timeline, direction);
    if (next.ok) setShown({ index, timeline: next.value });
  };
  return (
    <Lesson
      game="2048"
      exitHref="#/2048"
      steps={steps}
      index={index}
      feedback={isDone ? step.feedback : null}
      onStep={(next) => setShown({ index: next, timeline: timelineOf(next) })}
      board={
        <GameBoard2048
          frame={timeline}
          purpose="teaching"
          marks={isDone ? {} : { task: step.direction }}
          onMove={tilt}
        />
      }
      controls={<DirectionPad onTilt={tilt} />}
    />
  );
}
