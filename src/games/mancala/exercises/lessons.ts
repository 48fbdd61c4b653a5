// The Mancala lesson, on the rules, and the course, on tactics.
import type { LessonStep } from '../../../coach/exercises/lesson.js';
import { unwrap } from '../../../core/result.js';
import * as say from '../../../messages/compiled/lessons-mancala.js';
import {
  bonusesIn,
  keptIn,
  pitsOf,
  stolenIn,
  threatIn,
  turnsOf,
  type Turn,
} from '../judge/turns.js';
import type { MancalaTimeline } from '../rules/game.js';
import { storeHole } from '../rules/position.js';
import { mancalaRecord, replayMancala, type MancalaRecord } from '../rules/record.js';
import { explainRules } from '../rules/rules-text.js';
import type { Rules } from '../rules/rules.js';

/** Four moves, by the house rules in force. */
export function mancalaLesson(rules: Rules): LessonStep[] {
  const [, sowing, bonus, lastStone, end] = explainRules(rules);
  const sow = (pit: number, start: string): MancalaRecord =>
    mancalaRecord(rules, String(pit), start);
  const steal = sow(2, '3 2 1 0 4 2 6 / 2 3 6 1 4 2 5 s');
  const last = sow(6, '0 0 0 0 0 1 25 / 1 0 2 0 0 1 18 s');
  const { holes } = unwrap(replayMancala(last)).state;
  return [
    {
      ...sowing!,
      task: say.sowTask,
      record: sow(5, '3 3 3 3 4 2 1 / 3 3 0 3 3 3 1 s'),
      feedback: say.sowFeedback,
    },
    {
      ...bonus!,
      task: say.bonusTask,
      record: sow(3, '4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s'),
      feedback: say.bonusFeedback,
    },
    rules.mode === 'capture'
      ? {
          ...lastStone!,
          task: say.stealTask,
          record: steal,
          feedback: say.stealFeedback({ count: stolenIn(unwrap(replayMancala(steal)).events) }),
        }
      : {
          ...lastStone!,
          task: say.avalancheTask,
          record: sow(2, '3 2 1 3 4 2 6 / 2 0 6 1 4 2 5 s'),
          feedback: say.avalancheFeedback,
        },
    {
      ...end!,
      task: say.endTask,
      record: last,
      feedback: say.endFeedback({
        yours: holes[storeHole('south')]!,
        theirs: holes[storeHole('north')]!,
      }),
    },
  ];
}

const line = (start: string, moves: string): MancalaRecord => mancalaRecord({}, moves, start);

const byTurns =
  (test: (turns: Turn[]) => boolean) =>
  ({ start, moves }: MancalaTimeline): boolean =>
    moves !== '' && test(turnsOf(start, pitsOf(moves)));
const hasStolen = (stones: number): ReturnType<typeof byTurns> =>
  byTurns(([turn]) => stolenIn(turn!.events) > stones);

/** Under the default rules: bonus chains, steals, hoarding and starving. */
export const MANCALA_COURSE: readonly LessonStep<MancalaRecord, MancalaTimeline>[] = [
  {
    title: say.chainTitle,
    text: say.chainText,
    task: say.chainTask,
    record: line('2 0 0 3 2 1 14 / 3 1 2 4 1 2 13 s', '65646'),
    feedback: say.chainFeedback,
    isDone: byTurns(([turn]) => bonusesIn(turn!.events) === 5),
  },
  {
    title: say.setUpTitle,
    text: say.setUpText,
    task: say.setUpTask,
    record: line('2 0 1 0 1 1 15 / 7 1 2 0 3 1 14 s', '65'),
    feedback: say.setUpFeedback,
    isDone: hasStolen(7),
  },
  {
    title: say.roundTitle,
    text: say.roundText,
    task: say.roundTask,
    record: line('0 0 2 2 0 8 12 / 2 1 0 1 2 6 12 s', '6'),
    feedback: say.roundFeedback,
    isDone: hasStolen(7),
  },
  {
    title: say.threatTitle,
    text: say.threatText,
    task: say.threatTask,
    record: line('2 2 1 0 7 0 14 / 1 0 2 0 2 2 15 s', '5'),
    feedback: say.threatFeedback,
    isDone: ({ state }) => threatIn({ ...state, turn: 'south' }) === 0,
  },
  {
    title: say.hoardTitle,
    text: say.hoardText,
    task: say.hoardTask,
    record: line('0 0 1 0 0 9 16 / 0 0 0 0 1 0 21 s', '3546'),
    feedback: say.hoardFeedback,
    isDone: byTurns((turns) => keptIn(turns) >= 9),
  },
  {
    title: say.starveTitle,
    text: say.starveText,
    task: say.starveTask,
    record: line('0 0 0 2 3 4 17 / 0 0 0 0 0 1 21 s', '46'),
    feedback: say.starveFeedback,
    isDone: byTurns((turns) => keptIn(turns) > 0),
  },
];
