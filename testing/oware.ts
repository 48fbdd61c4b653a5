// Random Oware positions and games, for property tests.
import fc from 'fast-check';
import { unwrap } from '../src/core/result.js';
import { OWARE_GAME, type OwareState } from '../src/games/oware/rules/game.js';
import { SEEDS } from '../src/games/oware/rules/position.js';
import { SIDES, type Position } from '../src/games/sowing/board.js';

/** Crowded or nearly bare, and often with a few large pits or an empty side. */
export const owarePositions: fc.Arbitrary<Position> = fc
  .record({
    pits: fc.array(fc.constantFrom(0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12), { minLength: 1 }),
    picks: fc.array(fc.nat(), { minLength: 2, maxLength: SEEDS, size: 'max' }),
    southShare: fc.nat(24),
    turn: fc.constantFrom(...SIDES),
  })
  .map(({ pits, picks, southShare, turn }) => {
    const holes = Array<number>(14).fill(0);
    for (const pick of picks) holes[pits[pick % pits.length]!]!++;
    const stored = SEEDS - picks.length;
    holes[6] = Math.max(stored - 24, Math.min(stored, southShare));
    holes[13] = stored - holes[6];
    return { holes, turn };
  });

/** Every state of a game that `pick` plays to its end. */
export function playOware(start: Position, pick: (pits: number[]) => number): OwareState[] {
  const states: OwareState[] = [start];
  for (let state = states[0]!; !OWARE_GAME.isOver(state); states.push(state))
    state = unwrap(OWARE_GAME.play(state, pick(OWARE_GAME.legalMoves(state)))).state;
  return states;
}
