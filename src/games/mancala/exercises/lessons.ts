// The Mancala lesson, on the rules, and the course, on tactics.
import { unwrap } from '../../../core/result.js';
import { MANCALA_KIND } from '../kind.js';
import { describeSowing } from '../rules/narration.js';
import { isOver, type Side } from '../rules/position.js';
import { mancalaRecord, replayMancala, type MancalaRecord } from '../rules/record.js';
import { explainRules } from '../rules/rules-text.js';
import type { Rules } from '../rules/rules.js';
import { describeStanding } from '../../../play/match-narration.js';
import type { LessonStep } from '../../../coach/exercises/lesson.js';

const COUNTING = 'A game hides the counts, as a real board does: one tap on Counts shows them all.';

/** Four moves, by the house rules in force. */
export function mancalaLesson(rules: Rules, names: Record<Side, string>): LessonStep[] {
  const [, sowing, bonus, lastStone, end] = explainRules(rules);
  const sow = (pit: number, start: string): Pick<LessonStep, 'record' | 'feedback'> => {
    const record = mancalaRecord(rules, String(pit), start);
    const { events, state } = unwrap(replayMancala(record));
    const result = isOver(state)
      ? ` ${describeStanding(MANCALA_KIND, state, [names.south, names.north])}.`
      : '';
    return { record, feedback: describeSowing(events, names) + result };
  };
  const [lastStoneTask, lastStoneStart] =
    rules.mode === 'capture'
      ? ['Sow pit 2: it ends in your empty pit 4.', '3 2 1 0 4 2 6 / 2 3 6 1 4 2 5 s']
      : ['Sow pit 2: it ends on the stones in pit 4.', '3 2 1 3 4 2 6 / 2 0 6 1 4 2 5 s'];
  return [
    {
      ...sowing!,
      task: 'Sow pit 5, and follow its stones.',
      ...sow(5, '3 3 3 3 4 2 1 / 3 3 0 3 3 3 1 s'),
    },
    {
      ...bonus!,
      text: `${bonus!.text} ${COUNTING}`,
      task: 'Sow pit 3: its four stones just reach your store.',
      ...sow(3, '4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s'),
    },
    { ...lastStone!, task: lastStoneTask, ...sow(2, lastStoneStart) },
    {
      ...end!,
      text: `${end!.text} The fuller store wins.`,
      task: 'Sow your last stone, in pit 6.',
      ...sow(6, '0 0 0 0 0 1 25 / 1 0 2 0 0 1 18 s'),
    },
  ];
}

const line = (start: string, moves: string): MancalaRecord => mancalaRecord({}, moves, start);

/** Under the default rules: bonus chains, steals, hoarding and starving. */
export const MANCALA_COURSE: readonly LessonStep<MancalaRecord>[] = [
  {
    title: 'Bonus chains',
    text: 'When several pits end in your store, sow the nearest first. A further one would spoil its count.',
    task: 'Earn five bonus turns in a row.',
    record: line('2 0 0 3 2 1 14 / 3 1 2 4 1 2 13 s', '65646'),
    feedback: 'Five stones stored, and it is still your turn.',
  },
  {
    title: 'Set up a steal',
    text: 'A bonus move empties a pit and lets you move again. So it can make the empty pit that a steal needs.',
    task: 'Steal the 7 stones, in two moves.',
    record: line('2 0 1 0 1 1 15 / 7 1 2 0 3 1 14 s', '65'),
    feedback: 'Your opponent had no turn in which to save them.',
  },
  {
    title: 'The long way round',
    text: 'A big pit sows round the board and back to your side. Such steals are the easiest to overlook.',
    task: 'Find the steal.',
    record: line('0 0 2 2 0 8 12 / 2 1 0 1 2 6 12 s', '6'),
    feedback: 'You even sowed one more into the pit that you stole.',
  },
  {
    title: 'See the threat',
    text: 'Before you sow, look for an empty pit across from a full one of yours. Could a last stone land there?',
    task: 'Your opponent threatens a steal. Stop it.',
    record: line('2 2 1 0 7 0 14 / 1 0 2 0 2 2 15 s', '5'),
    feedback: 'The stones have left, so there is nothing there to steal.',
  },
  {
    title: 'Hoarding',
    text: 'Stones on your side are yours if your opponent runs out first. So leave a big pit alone, and make small moves.',
    task: 'Keep your 9 stones to the end.',
    record: line('0 0 1 0 0 9 16 / 0 0 0 0 1 0 21 s', '3546'),
    feedback: 'Your opponent ran out, so you keep all that is on your side.',
  },
  {
    title: 'Starving',
    text: 'Every stone that you sow across gives your opponent more moves. When they are nearly out, give them none.',
    task: 'Let your opponent run out.',
    record: line('0 0 0 2 3 4 17 / 0 0 0 0 0 1 21 s', '46'),
    feedback: 'Pit 5 or pit 6 would have fed them, and the game would have gone on.',
  },
];
