// A plain minimax over the real Mancala rules, and positions to hold the engine equal to it.
import fc from 'fast-check';
import { unwrap } from '../src/core/result.js';
import { formatPosition, parsePosition } from '../src/games/mancala/rules/notation.js';
import {
  isOver,
  legalPits,
  pitHole,
  SIDES,
  storeOf,
  type Position,
} from '../src/games/mancala/rules/position.js';
import { completeRules, LEFTOVERS, type Rules } from '../src/games/mancala/rules/rules.js';
import { sow } from '../src/games/mancala/rules/sow.js';

/** Every set of house rules that plays differently once a game has started. */
export const ALL_RULES: readonly Rules[] = LEFTOVERS.flatMap((leftovers) =>
  ([{}, { emptyCapture: true }, { mode: 'avalanche' }] as const).map((rules) =>
    completeRules({ ...rules, leftovers }),
  ),
);

/** The position that a text spells. */
export function positionOf(text: string): Position {
  return unwrap(parsePosition(text));
}

/** Positions that are not over, with up to `most` stones scattered and `heap` more in one pit. */
export function positions(most: number, heap = fc.constant<number>(0)): fc.Arbitrary<Position> {
  const hole = fc
    .tuple(fc.constantFrom(...SIDES), fc.integer({ min: 1, max: 6 }))
    .map(([side, pit]) => pitHole(side, pit));
  const stones = fc.array(hole, { minLength: 2, maxLength: most, size: 'max' });
  return fc
    .tuple(stones, hole, heap, fc.nat(4), fc.nat(4), fc.constantFrom(...SIDES))
    .map(([scattered, heapHole, heapStones, south, north, turn]) => {
      const holes = [0, 0, 0, 0, 0, 0, south, 0, 0, 0, 0, 0, 0, north];
      for (const each of scattered) holes[each]!++;
      holes[heapHole]! += heapStones;
      return { holes, turn };
    })
    .filter((position) => !isOver(position));
}

/**
 * A function from a position to the value after each pit. It prunes nothing. Past `depth` sowings,
 * it counts the stores as they stand.
 */
export function minimax(
  rules: Rules,
  depth = Infinity,
): (from: Position) => Record<number, number> {
  const known = new Map<string, number>();

  function southsValue(position: Position, left: number): number {
    const lead = storeOf(position, 'south') - storeOf(position, 'north');
    if (left === 0 || isOver(position)) return lead;
    const key = `${formatPosition({ ...position, holes: position.holes.with(6, 0).with(13, 0) })}${left}`;
    if (!known.has(key)) {
      const values = legalPits(position).map((pit) => southsValueAfter(position, pit, left));
      known.set(key, (position.turn === 'south' ? Math.max : Math.min)(...values) - lead);
    }
    return lead + known.get(key)!;
  }

  function southsValueAfter(position: Position, pit: number, left: number): number {
    return southsValue(unwrap(sow(position, pit, rules)).position, left - 1);
  }

  return (from) =>
    Object.fromEntries(
      legalPits(from).map((pit) => {
        const value = southsValueAfter(from, pit, depth);
        return [pit, from.turn === 'south' ? value : 0 - value];
      }),
    );
}
