import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REPETITION } from '../../../../testing/oware-games.js';
import { unwrap } from '../../../core/result.js';
import { OWARE_GAME, type OwareState } from './game.js';
import { formatState, parseState } from './notation.js';
import { startPosition } from './position.js';
import { owareRecord, replayOware } from './record.js';

const START = '4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s';

test('a state is read back with all of its history', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(59), { maxLength: 120, size: 'max' }), (choices) => {
      let state: OwareState = startPosition();
      for (const choice of choices) {
        const legal = OWARE_GAME.legalMoves(state);
        if (legal.length === 0) break;
        state = unwrap(OWARE_GAME.play(state, legal[choice % legal.length]!)).state;
      }
      expect(unwrap(parseState(formatState(state)))).toEqual(state);
    }),
    { numRuns: 50 },
  );
});

test('the moves in a record’s start count for repetition', () => {
  const start = `${REPETITION.start} moves ${REPETITION.moves.slice(0, -1)}`;
  const { events } = unwrap(replayOware(owareRecord('5', start)));
  expect(events.at(-1)).toMatchObject({ reason: 'repetition' });
});

test.each([
  ['4 4 4 4 4 4 0 / 4 4 4 4 4 4 1 s', '49 seeds'],
  [`${START} moves 667`, 'Move 3 is "7"'],
  [`${START} moves 111`, 'Pit 1 is empty'],
])('%s is refused', (text, cause) => {
  expect(() => unwrap(parseState(text))).toThrow(cause);
});
