import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result.js';
import { MANCALA_KIND } from '../kind.js';
import { replayMancala } from '../rules/record.js';
import { SIDES } from '../../sowing/board.js';
import type { EarlyEnd } from '../../../play/early-end.js';
import { describeMatch } from '../../../play/match-narration.js';
import { isWonHere, rankedSeat } from '../../../play/match.js';

const NORTH_WINS = '0 0 0 0 0 1 17 / 1 0 0 0 0 0 29 s';
const DRAW = '0 0 0 0 0 1 23 / 1 0 0 0 0 0 23 s';

function ending(kinds: readonly ('local' | 'remote')[], start: string, earlyEnd?: EarlyEnd) {
  const origin = { format: 1, game: 'mancala', start, moves: '' } as const;
  const timeline = unwrap(replayMancala({ ...origin, moves: earlyEnd ? '' : '6' }));
  const seats = kinds.map((kind, seat) => ({ kind, name: ['Ada', 'Bo'][seat]! }));
  const game = { id: 'a', kind: MANCALA_KIND, origin, seats, timeline, assisted: false, earlyEnd };
  return [describeMatch(game), isWonHere(game), SIDES[rankedSeat(game) ?? -1]];
}

test('only a lone winner is "You", and the score ranked is one made here', () => {
  expect(ending(['remote', 'local'], NORTH_WINS)).toEqual(['You win 30 to 18', true, 'north']);
  expect(ending(['local', 'remote'], NORTH_WINS)).toEqual(['Bo wins 30 to 18', false, 'south']);
  expect(ending(['local', 'local'], NORTH_WINS)).toEqual(['Bo wins 30 to 18', true, 'north']);
  expect(ending(['remote', 'remote'], NORTH_WINS)).toEqual(['Bo wins 30 to 18', false, undefined]);
  expect(ending(['remote', 'local'], DRAW)).toEqual(['A draw, 24 each', false, 'north']);
});

test('an early end goes to its winner, whatever the stores hold', () => {
  const onTime = { winner: 0, reason: 'time' } as const;
  expect(ending(['local', 'remote'], NORTH_WINS, onTime)).toEqual([
    'You win on time',
    true,
    'south',
  ]);
  expect(ending(['remote', 'local'], NORTH_WINS, onTime)).toEqual([
    'Ada wins on time',
    false,
    'north',
  ]);
});
