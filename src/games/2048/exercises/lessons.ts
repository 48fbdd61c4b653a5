// The 2048 lesson, on the rules, and the course, on tactics.
import { unwrap } from '../../../core/result.js';
import { maxTile } from '../rules/grid.js';
import { parseRows } from '../rules/notation.js';
import { record2048, TILES_FORMAT, type Record2048 } from '../rules/record.js';
import type { Timeline2048 } from '../rules/game.js';
import * as say from '../../../messages/compiled/lessons-2048.js';
import type { LessonStep } from '../../../coach/exercises/lesson.js';

const startOf = (rows: string): Record2048['start'] => ({
  grid: unwrap(parseRows(rows.split('/'))),
});

function tilt(step: number, rows: string, move: string): Record2048 {
  return { ...record2048(4, `lesson ${step}`, move), start: startOf(rows) };
}

/** Four tilts. `keys` are the letters that tilt. */
export const lesson2048 = (keys: string): LessonStep[] => [
  {
    title: say.tiltTitle,
    text: say.tiltText({ keys }),
    task: say.tiltTask,
    record: tilt(0, '0 0 0 0 / 2 0 0 0 / 0 4 0 0 / 0 0 0 0', 'R'),
    feedback: say.tiltFeedback,
  },
  {
    title: say.mergeTitle,
    text: say.mergeText,
    task: say.mergeTask,
    record: tilt(1, '0 8 0 0 / 0 0 0 0 / 0 8 2 0 / 0 0 0 0', 'D'),
    feedback: say.mergeFeedback,
  },
  {
    title: say.onceTitle,
    text: say.onceText,
    task: say.onceTask,
    record: tilt(2, '0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 4 4 8', 'L'),
    feedback: say.onceFeedback,
  },
  {
    title: say.winTitle,
    text: say.winText,
    task: say.winTask,
    record: tilt(3, '0 0 0 0 / 4 2 0 0 / 8 16 32 0 / 1024 1024 128 64', 'L'),
    feedback: say.winFeedback,
  },
];

function line(rows: string, moves: string, tiles: string): Record2048 {
  return { format: TILES_FORMAT, game: '2048', start: startOf(rows), moves, tiles };
}

const bottomRow = ({ state }: Timeline2048): readonly number[] => state.grid[3]!;
const hasInCorner =
  (tile: number) =>
  (played: Timeline2048): boolean =>
    bottomRow(played)[0] === tile;

/** The corner, the chain, and getting a displaced tile back. */
export const COURSE_2048: readonly LessonStep<Record2048, Timeline2048>[] = [
  {
    title: say.cornerTitle,
    text: say.cornerText,
    task: say.cornerTask,
    record: line('0 0 0 0 / 0 0 0 2 / 0 0 4 8 / 0 64 32 16', 'L', '2d1'),
    feedback: say.cornerFeedback,
    isDone: hasInCorner(64),
  },
  {
    title: say.lockTitle,
    text: say.lockText,
    task: say.lockTask,
    record: line('0 0 0 0 / 0 0 0 8 / 4 2 2 0 / 64 32 16 0', 'DR', '2a1 2b1'),
    feedback: say.lockFeedback,
    isDone: (played) => played.moves.endsWith('R') && hasInCorner(64)(played),
  },
  {
    title: say.chainTitle,
    text: say.chainText,
    task: say.chainTask,
    record: line('0 0 0 0 / 0 0 0 0 / 0 0 0 16 / 128 64 32 16', 'DLLL', '2a1 2c2 4d1 2c1'),
    feedback: say.chainFeedback,
    isDone: ({ state }) => maxTile(state.grid) === 256,
  },
  {
    title: say.turnTitle,
    text: say.turnText,
    task: say.turnTask,
    record: line('0 0 0 0 / 0 0 0 0 / 8 8 16 32 / 512 256 128 64', 'RRRD', '2a1 4a2 2b1 2a1'),
    feedback: say.turnFeedback,
    isDone: (played) => bottomRow(played).join(' ') === '512 256 128 128',
  },
  {
    title: say.liftTitle,
    text: say.liftText,
    task: say.liftTask,
    record: line('0 0 0 0 / 0 0 0 0 / 16 8 4 2 / 256 128 64 32', 'UD', '2c4 2a1'),
    feedback: say.liftFeedback,
    isDone: hasInCorner(256),
  },
  {
    title: say.recoverTitle,
    text: say.recoverText,
    task: say.recoverTask,
    record: line('0 4 8 2 / 0 8 16 4 / 0 16 32 8 / 2 256 128 64', 'UL', '2a2 2d3'),
    feedback: say.recoverFeedback,
    isDone: hasInCorner(256),
  },
];
