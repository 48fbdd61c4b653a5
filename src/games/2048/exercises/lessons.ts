// The 2048 lesson, on the rules, and the course, on tactics.
import { unwrap } from '../../../core/result.js';
import { parseRows } from '../rules/notation.js';
import { record2048, TILES_FORMAT, type Record2048 } from '../rules/record.js';
import type { LessonStep } from '../../../coach/exercises/lesson.js';

const startOf = (rows: string): Record2048['start'] => ({
  grid: unwrap(parseRows(rows.split('/'))),
});

function tilt(step: number, rows: string, move: string): Record2048 {
  return { ...record2048(4, `lesson ${step}`, move), start: startOf(rows) };
}

/** Four tilts. `keys` are the letters that tilt and give a hint. */
export const lesson2048 = (keys: { tilt: string; hint: string }): LessonStep[] => [
  {
    title: 'Tilt',
    text: `Swipe, or use the arrow keys or ${keys.tilt}. Every tile slides as far as it can.`,
    task: 'Tilt right.',
    record: tilt(0, '0 0 0 0 / 2 0 0 0 / 0 4 0 0 / 0 0 0 0', 'R'),
    feedback: 'They slid, and a new tile appeared. One does after every move.',
  },
  {
    title: 'Merge',
    text: 'Two equal tiles that meet become one, and you score its value.',
    task: 'Tilt down to join the two 8s.',
    record: tilt(1, '0 8 0 0 / 0 0 0 0 / 0 8 2 0 / 0 0 0 0', 'D'),
    feedback: '8 and 8 made 16, for 16 points.',
  },
  {
    title: 'Once a tilt',
    text: 'A tile that has just merged waits until the next tilt to merge again.',
    task: 'Tilt left, and watch the row 4, 4, 8.',
    record: tilt(2, '0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 4 4 8', 'L'),
    feedback: 'That gave 8 and 8, not 16. Another tilt would join them.',
  },
  {
    title: 'Make 2048',
    text: 'Keep your biggest tile in a corner. The game ends when nothing can move.',
    task: 'Tilt left to win.',
    record: tilt(3, '0 0 0 0 / 4 2 0 0 / 8 16 32 0 / 1024 1024 128 64', 'L'),
    feedback: `That is 2048! In a real game, U undoes a move and ${keys.hint} gives a hint.`,
  },
];

function line(rows: string, moves: string, tiles: string): Record2048 {
  return { format: TILES_FORMAT, game: '2048', start: startOf(rows), moves, tiles };
}

/** The corner, the chain, and getting a displaced tile back. */
export const COURSE_2048: readonly LessonStep<Record2048>[] = [
  {
    title: 'The corner',
    text: 'Your largest tile merges least often, so keep it out of the way. Pick a corner, and stay with it.',
    task: 'Bring the 64 into the bottom left corner.',
    record: line('0 0 0 0 / 0 0 0 2 / 0 0 4 8 / 0 64 32 16', 'L', '2d1'),
    feedback: 'From there, a tilt left or down can never move it.',
  },
  {
    title: 'Lock the row',
    text: 'A full row with no equal neighbours cannot slide. Only then is it safe to tilt away from your corner.',
    task: 'Fill the bottom row. Then tilt right.',
    record: line('0 0 0 0 / 0 0 0 8 / 4 2 2 0 / 64 32 16 0', 'DR', '2a1 2b1'),
    feedback: 'The 2s merged, and the 64 stayed where it was.',
  },
  {
    title: 'The chain',
    text: 'Line your tiles up by size, each next to its double. One merge at the small end then sets off all the others.',
    task: 'Make 256 in four tilts.',
    record: line('0 0 0 0 / 0 0 0 0 / 0 0 0 16 / 128 64 32 16', 'DLLL', '2a1 2c2 4d1 2c1'),
    feedback: 'Five tiles became one, and it is in the corner.',
  },
  {
    title: 'Turn the chain',
    text: 'When the bottom row is full, the chain turns up at its small end, and runs back along the next row.',
    task: 'Build a 64 above the 64, and join them.',
    record: line('0 0 0 0 / 0 0 0 0 / 8 8 16 32 / 512 256 128 64', 'RRRD', '2a1 4a2 2b1 2a1'),
    feedback: 'Now three tilts left would make 1024.',
  },
  {
    title: 'After a lift',
    text: 'Sometimes up is the only move, and it lifts your largest tile. If the corner is still empty, go back at once.',
    task: 'Make the only move, and then recover.',
    record: line('0 0 0 0 / 0 0 0 0 / 16 8 4 2 / 256 128 64 32', 'UD', '2c4 2a1'),
    feedback: 'The 256 is back. The 2 that came in below the 64 is the price of the lift.',
  },
  {
    title: 'Win back the corner',
    text: 'A small tile has taken the corner. Full columns with no equal neighbours cannot move, so a tilt up lifts it alone.',
    task: 'Get the 256 back into the corner, in two tilts.',
    record: line('0 4 8 2 / 0 8 16 4 / 0 16 32 8 / 2 256 128 64', 'UL', '2a2 2d3'),
    feedback: 'It worked because the new tile missed the corner, as it does two times in three.',
  },
];
