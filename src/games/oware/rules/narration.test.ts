import { expect, test } from 'vitest';
import {
  beforeLastMove,
  CHAIN,
  FEEDING,
  GRAND_SLAM,
  MAJORITY,
  REPETITION,
} from '../../../../testing/oware-games.js';
import { unwrap } from '../../../core/result.js';
import { OWARE_KIND } from '../kind.js';
import { owareRecord, type OwareTimeline } from './record.js';

const { narration } = OWARE_KIND;
const NAMES = ['Ada', 'Bo'];

function played({ start, moves }: typeof CHAIN): OwareTimeline {
  return unwrap(OWARE_KIND.replay(owareRecord(moves, start)));
}

test.each([
  [
    CHAIN,
    'You capture 7, in a chain of 3 pits.',
    ['steal', 'chain'],
    { type: 'captured', from: [9, 8, 7] },
  ],
  [GRAND_SLAM, 'so it takes none.', ['grand-slam'], { type: 'noted', holes: [8, 7] }],
  [FEEDING, 'That feeds Bo’s empty side.', ['feed'], { type: 'noted' }],
  [MAJORITY, 'You have more than half of the seeds.', ['ending'], { type: 'captured' }],
  [REPETITION, 'came back. Each player keeps the seeds', ['ending'], { type: 'swept' }],
])('a rule at work is told, taught and shown: %o', (game, told, topics, shown) => {
  const { events } = played(game);
  expect(narration.move(events, NAMES, null, 0)).toContain(told);
  expect(narration.tips!(events, NAMES).map(({ topic }) => topic)).toEqual(topics);
  expect(OWARE_KIND.movementsOf(events).at(-1)).toMatchObject(shown);
});

test('only a move that ends the game by repetition is warned of', () => {
  const { state } = played(beforeLastMove(REPETITION));
  expect(narration.warning!(state, 5)?.text).toContain(
    '23 in all for you, and 25 for your opponent',
  );
  expect(narration.warning!(state, 1)).toBeUndefined();
  expect(narration.warning!(played(beforeLastMove(MAJORITY)).state, 6)).toBeUndefined();
});

test.each([
  [0.12, 'about 62%'],
  [0.5, 'over 99%'],
  [-0.5, 'under 1%'],
])('a hint worth %d is an estimate, and never a certainty', (value, chance) => {
  const hint = narration.hint({ best: 3, value, proven: false }, 'off');
  expect(hint).toContain(`${chance} to win (an estimate)`);
});
