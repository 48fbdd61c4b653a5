// The Mancala lesson: four moves on the real board, by the house rules in force.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { unwrap } from '../../../core/result.js';
import { advance } from '../../../core/timeline.js';
import type { MancalaTimeline } from '../../../games/mancala/game.js';
import { isOver } from '../../../games/mancala/position.js';
import { mancalaRecord, replayMancala } from '../../../games/mancala/record.js';
import { explainRules } from '../../../games/mancala/rules-text.js';
import { completeRules, type Rules } from '../../../games/mancala/rules.js';
import { describeSowing, describeStanding } from '../../../session/mancala-narration.js';
import { MancalaGameBoard } from '../../games/mancala/board.js';
import { place } from '../../platform/location.js';
import { rulesOf } from '../../../session/mancala-save.js';
import { mancalaSession } from '../../sessions/mancala.js';
import { playerName, settings } from '../../platform/storage/settings.js';
import { Lesson, remindOf, type StepText } from './lesson.js';

interface LessonStep extends StepText {
  readonly start: string;
  readonly pit: number;
}

const COUNTING = 'A game hides the counts, as a real board does: one tap on Counts shows them all.';

function stepsFor(rules: Rules): LessonStep[] {
  const [, sowing, bonus, lastStone, end] = explainRules(rules);
  const lastStoneStep =
    rules.mode === 'capture'
      ? {
          start: '3 2 1 0 4 2 6 / 2 3 6 1 4 2 5 s',
          pit: 2,
          task: 'Sow pit 2: it ends in your empty pit 4.',
        }
      : {
          start: '3 2 1 3 4 2 6 / 2 0 6 1 4 2 5 s',
          pit: 2,
          task: 'Sow pit 2: it ends on the stones in pit 4.',
        };
  return [
    {
      ...sowing!,
      start: '3 3 3 3 4 2 1 / 3 3 0 3 3 3 1 s',
      pit: 5,
      task: 'Sow pit 5, and follow its stones.',
    },
    {
      ...bonus!,
      text: `${bonus!.text} ${COUNTING}`,
      start: '4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s',
      pit: 3,
      task: 'Sow pit 3: its four stones just reach your store.',
    },
    { ...lastStone!, ...lastStoneStep },
    {
      ...end!,
      text: `${end!.text} The fuller store wins.`,
      start: '0 0 0 0 0 1 25 / 1 0 2 0 0 1 18 s',
      pit: 6,
      task: 'Sow your last stone, in pit 6.',
    },
  ];
}

/** `#/mancala/learn`, by the game's rules; with `?new`, by those chosen in the form. */
export function LearnMancalaScreen(): VNode {
  const [isFromForm] = useState(place.peek().params.has('new'));
  const game = isFromForm ? null : mancalaSession.game;
  const rules = game ? rulesOf(game) : completeRules(settings.value.rules);
  const names = { south: playerName(), north: 'Opponent' };
  const steps = stepsFor(rules);
  const begin = (index: number): { index: number; timeline: MancalaTimeline } => ({
    index,
    timeline: unwrap(replayMancala(mancalaRecord(rules, '', steps[index]!.start))),
  });
  const [{ index, timeline }, setShown] = useState(() => begin(0));
  const { pit, task } = steps[index]!;
  const isDone = timeline.moves !== '';
  const sow = (tried: number): void => {
    if (tried === pit) setShown({ index, timeline: unwrap(advance(timeline, pit)) });
    else remindOf(task);
  };
  const result = isOver(timeline.state) ? ` ${describeStanding(timeline.state, names)}.` : '';
  return (
    <Lesson
      game="mancala"
      exitHref={isFromForm ? '#/mancala?new' : '#/mancala'}
      steps={steps}
      index={index}
      feedback={isDone ? describeSowing(timeline.events, names) + result : null}
      onStep={(next) => setShown(begin(next))}
      board={
        <MancalaGameBoard
          frame={timeline}
          purpose="teaching"
          names={[names.south, names.north]}
          waiting={isDone}
          marks={isDone ? {} : { task: pit }}
          onMove={sow}
        />
      }
    />
  );
}
