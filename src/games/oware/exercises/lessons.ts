// The Oware lesson, on the rules, and the course, on tactics.
import type { LessonStep } from '../../../coach/exercises/lesson.js';
import * as say from '../../../messages/compiled/lessons-oware.js';
import { capturedBy, largestCapture, sweptBy } from '../judge/lines.js';
import { owareRecord, type OwareRecord, type OwareTimeline } from '../rules/record.js';

type Step = LessonStep<OwareRecord, OwareTimeline>;

const captures =
  (seeds: number) =>
  (line: OwareTimeline): boolean =>
    line.state.turn === 'north' && capturedBy(line) >= seeds;
const isSafe = ({ moves, state }: OwareTimeline): boolean =>
  moves !== '' && largestCapture(state) === 0;

export const OWARE_LESSON: readonly Step[] = [
  {
    title: say.sowTitle,
    text: say.sowText,
    task: say.sowTask,
    feedback: say.sowFeedback,
    record: owareRecord('5', '4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s'),
  },
  {
    title: say.captureTitle,
    text: say.captureText,
    task: say.captureTask,
    feedback: say.captureFeedback,
    record: owareRecord('5', '4 4 4 4 3 4 4 / 4 1 4 4 4 0 4 s'),
  },
  {
    title: say.chainTitle,
    text: say.chainText,
    task: say.chainTask,
    feedback: say.chainFeedback,
    record: owareRecord('6', '3 0 5 4 2 4 6 / 4 1 2 1 5 5 6 s'),
  },
  {
    title: say.feedTitle,
    text: say.feedText,
    task: say.feedTask,
    feedback: say.feedFeedback,
    record: owareRecord('5', '3 0 1 0 4 0 20 / 0 0 0 0 0 0 20 s'),
  },
  {
    title: say.slamTitle,
    text: say.slamText,
    task: say.slamTask,
    feedback: say.slamFeedback,
    record: owareRecord('6', '2 0 3 0 0 2 19 / 1 2 0 0 0 0 19 s'),
  },
  {
    title: say.winTitle,
    text: say.winText,
    task: say.winTask,
    feedback: say.winFeedback,
    record: owareRecord('6', '1 2 0 0 0 1 23 / 1 0 3 0 1 0 16 s'),
  },
];

export const OWARE_COURSE: readonly Step[] = [
  {
    title: say.longestTitle,
    text: say.longestText,
    task: say.longestTask,
    feedback: say.longestFeedback,
    record: owareRecord('5', '0 2 0 3 6 1 12 / 1 2 1 2 1 4 13 s'),
    isDone: captures(12),
  },
  {
    title: say.threatTitle,
    text: say.threatText,
    task: say.threatTask,
    feedback: say.threatFeedback,
    record: owareRecord('1', '2 5 4 0 4 0 14 / 0 0 4 0 0 1 14 s'),
    isDone: isSafe,
  },
  {
    title: say.spoilTitle,
    text: say.spoilText,
    task: say.spoilTask,
    feedback: say.spoilFeedback,
    record: owareRecord('6', '1 1 4 0 0 1 16 / 7 0 0 0 0 0 18 s'),
    isDone: (line) => isSafe(line) && Number(line.moves) > 2,
  },
  {
    title: say.lapTitle,
    text: say.lapText,
    task: say.lapTask,
    feedback: say.lapFeedback,
    record: owareRecord('6', '0 1 0 0 2 14 12 / 0 0 0 3 4 0 12 s'),
    isDone: captures(6),
  },
  {
    title: say.ripenTitle,
    text: say.ripenText,
    task: say.ripenTask,
    feedback: say.ripenFeedback,
    record: owareRecord('566', '0 0 0 0 1 13 17 / 0 0 0 0 0 1 16 s'),
    isDone: captures(6),
  },
  {
    title: say.starveTitle,
    text: say.starveText,
    task: say.starveTask,
    feedback: say.starveFeedback,
    record: owareRecord('16', '2 0 0 0 1 0 22 / 0 0 0 0 0 1 22 s'),
    isDone: (line) => sweptBy(line, 'south') > 0,
  },
];
