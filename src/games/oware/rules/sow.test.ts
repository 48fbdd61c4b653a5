// Oware's rules, by example and by property.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { owarePositions, playOware } from '../../../../testing/oware.js';
import { createDice } from '../../../core/random.js';
import { unwrap } from '../../../core/result.js';
import { advanceAll, startTimeline } from '../../../core/timeline.js';
import { formatPosition, parsePosition } from '../../mancala/rules/notation.js';
import { OWARE_GAME } from './game.js';
import { legalPits } from './position.js';
import { sow } from './sow.js';

const at = (text: string) => unwrap(parsePosition(text));

function after(text: string, pit: number) {
  const { position, events } = unwrap(sow(at(text), pit));
  return [formatPosition(position), ...events.filter(({ type }) => !/lifted|sown/.test(type))];
}

test('a lap skips the stores and the pit that it came from', () => {
  expect(after('12 0 0 0 0 0 15 / 1 1 1 1 1 1 15 s', 1)).toEqual([
    '0 2 1 1 1 1 15 / 2 2 2 2 2 2 15 n',
  ]);
});

test('a chain of captures runs back until a pit has neither 2 nor 3', () => {
  expect(after('5 0 0 0 1 4 15 / 1 3 2 1 0 1 15 s', 6)).toEqual([
    '5 0 0 0 1 0 20 / 2 4 0 0 0 1 15 n',
    { type: 'captured', side: 'south', chain: [10, 9], count: 5 },
  ]);
});

test('a grand slam may be played, and captures nothing', () => {
  expect(after('3 0 0 0 0 2 20 / 1 2 0 0 0 0 20 s', 6)).toEqual([
    '3 0 0 0 0 0 20 / 2 3 0 0 0 0 20 n',
    { type: 'grand-slam', side: 'south', chain: [8, 7], count: 5 },
  ]);
});

test('an opponent with no seeds must be fed, and a refusal says so', () => {
  const position = '5 0 0 3 0 0 20 / 0 0 0 0 0 0 20 s';
  expect(legalPits(at(position))).toEqual([4]);
  expect(sow(at(position), 1)).toMatchObject({ error: { code: 'must-feed' } });
  expect(sow(at(position), 2)).toMatchObject({ error: { code: 'empty-pit' } });
  expect(after(position, 4)).toContainEqual({ type: 'fed', side: 'south' });
});

test('a player who cannot feed takes their own seeds', () => {
  expect(after('0 0 0 0 0 1 24 / 2 0 0 0 0 0 21 s', 6)).toEqual([
    '0 0 0 0 0 0 24 / 0 0 0 0 0 0 24 n',
    { type: 'grand-slam', side: 'south', chain: [7], count: 3 },
    { type: 'swept', side: 'north', count: 3 },
    { type: 'over', winner: null, reason: 'no-move' },
  ]);
});

test('25 seeds win at once, and the rest stay on the board', () => {
  expect(after('0 0 0 0 0 1 23 / 1 0 0 0 0 9 14 s', 6)).toEqual([
    '0 0 0 0 0 0 25 / 0 0 0 0 0 9 14 n',
    { type: 'captured', side: 'south', chain: [7], count: 2 },
    { type: 'over', winner: 'south', reason: 'majority' },
  ]);
});

test('a position that returns with the same mover ends the game', () => {
  const start = startTimeline(OWARE_GAME, at('0 0 0 0 0 1 22 / 0 0 0 0 0 1 24 s'));
  const { state, events } = unwrap(advanceAll(start, '661122334455'));
  expect(formatPosition(state)).toBe('0 0 0 0 0 0 23 / 0 0 0 0 0 0 25 s');
  expect(events.at(-1)).toEqual({ type: 'over', winner: 'north', reason: 'repetition' });
});

test('every game ends, with its 48 seeds, and no store ever shrinks', () => {
  fc.assert(
    fc.property(owarePositions, fc.nat(), (start, seed) => {
      const dice = createDice(seed);
      const states = playOware(start, (pits) => pits[dice.int(pits.length)]!);
      const totals = states.map(({ holes }) => holes.reduce((sum, count) => sum + count));
      expect(new Set(totals)).toEqual(new Set([48]));
      for (const store of [6, 13]) {
        const counts = states.map(({ holes }) => holes[store]!);
        expect(counts).toEqual(counts.toSorted((a, b) => a - b));
      }
    }),
  );
});
