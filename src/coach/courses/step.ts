// A step of a course: a short line on a real board, in which the learner makes the first player's moves.
import type { GameRecord } from '../../games/record.js';

export interface CourseStep<Record extends GameRecord = GameRecord> {
  readonly title: string;
  readonly text: string;
  readonly task: string;
  /** What is said once the line has been played. */
  readonly feedback: string;
  readonly record: Record;
}
