// Whole turns, and what is counted in them.
import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result.js';
import { describeSowing } from '../rules/narration.js';
import { parsePosition } from '../rules/notation.js';
import { storeOf } from '../rules/position.js';
import { bonusesIn, fedIn, stolenIn, turnsOf } from './turns.js';

test('a steal counts as the store gains it, and as the game announces it', () => {
  const start = unwrap(parsePosition('1 0 0 1 0 0 20 / 0 0 0 0 6 1 19 s'));
  const { events, after } = turnsOf(start, [1])[0]!;
  expect(stolenIn(events)).toBe(7);
  expect(storeOf(after, 'south') - storeOf(start, 'south')).toBe(7);
  expect(describeSowing(events, { south: 'Ada', north: 'Bo' })).toContain('Ada steals 7');
});

test('bonus moves belong to the turn that earned them', () => {
  const turns = turnsOf(unwrap(parsePosition('4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s')), [3, 6, 1]);
  expect(turns.map((turn) => [turn.side, turn.pits, bonusesIn(turn.events), fedIn(turn)])).toEqual([
    ['south', [3, 6], 1, 4],
    ['north', [1], 0, 0],
  ]);
});
