// What a sync keeps of a daily game that another device began later.
import { expect, test } from 'vitest';
import { DAY_LOGS, type DayLog } from './log.js';

const log = (moves: string, isOver: boolean): DayLog => ({
  day: '2027-01-31',
  game: { moves, isOver, score: 0, maxTile: 2, isOnTime: true },
});

test('it becomes a later try, but never hides an unfinished first try or another later one', () => {
  const kept = [
    log('LL', true),
    log('LL', false),
    { ...log('LL', true), laterTry: 'D' },
    log('UL', true),
  ];
  expect(kept.map((each) => DAY_LOGS.salvage!(each, log('U', false)).laterTry)).toEqual([
    'U',
    undefined,
    'D',
    undefined,
  ]);
});
