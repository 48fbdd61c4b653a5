// A step of a lesson or a course: a short line, in which the learner makes the first player's moves.
import type { GameRecord } from '../../core/record.js';
import { unwrap } from '../../core/result.js';
import { frameAt, type Timeline } from '../../core/timeline.js';
import { kindOf } from '../../games/registry.js';
import type { Comment, Exercise } from './exercise.js';

export interface LessonStep<Record extends GameRecord = GameRecord> {
  readonly title: string;
  readonly text: string;
  readonly task: string;
  /** What is said once the line has been played. */
  readonly feedback: string;
  readonly record: Record;
}

/** A lesson teaches the rules, and points out each move. A course teaches tactics, and first lets the learner look. */
export type LessonKind = 'lesson' | 'course';

export function stepExercise(step: LessonStep, kind: LessonKind): Exercise {
  const { title, task, feedback, record } = step;
  const rules = kindOf(record);
  const whole = unwrap(rules.replay(record));
  const { moves, game } = whole;
  const pointingOut = (text: string, line: Timeline<unknown, unknown, unknown>): Comment => ({
    title,
    text,
    marks: { task: game.moveOf(moves.charAt(line.moves.length)) },
  });
  const reminder =
    kind === 'lesson' ? `For this step: ${task}` : 'Not that one. The board now shows the move.';
  return {
    start: frameAt(whole, 0),
    wrongMove: 'refused',
    playsOn: kind === 'lesson' && rules.seats.length === 1,
    task: (line) => (kind === 'lesson' ? pointingOut(task, line) : { title, text: task }),
    illegal: (line) => pointingOut(reminder, line),
    judge(line) {
      const played = line.moves.length;
      if (!moves.startsWith(line.moves))
        return { result: 'wrong', comment: pointingOut(reminder, frameAt(whole, played - 1)) };
      let turn = played;
      while (turn < moves.length && rules.seatToMove(frameAt(whole, turn).state) !== 0) turn++;
      const script = moves.slice(played, turn);
      return turn < moves.length
        ? { result: 'right', script }
        : { result: 'solved', script, comment: { title, text: feedback } };
    },
  };
}
