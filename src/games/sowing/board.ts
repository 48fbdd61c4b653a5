// The board that the sowing games share: its holes, and a position on it. It knows no rule.
//
//        12 11 10  9  8  7      North's pits 6 to 1
//     13                    6   North's store, South's store
//         0  1  2  3  4  5      South's pits 1 to 6
import { fail, ok, type Result } from '../../core/result.js';
import * as say from '../../messages/compiled/refusals.js';

/** The two players. South moves first. */
export const SIDES = ['south', 'north'] as const;
export type Side = (typeof SIDES)[number];

/** The stones in all fourteen holes, in sowing order from South's pit 1, and the side to move. */
export interface Position {
  readonly holes: readonly number[];
  readonly turn: Side;
}

/** A side's pit numbers; pit 6 is next to its store. */
export const PITS = [1, 2, 3, 4, 5, 6] as const;
export const HOLE_COUNT = 14;
export const MAX_STONES = 144;

const HOLES_A_SIDE = 7;

export function opponentOf(side: Side): Side {
  return side === 'south' ? 'north' : 'south';
}

export function pitHole(side: Side, pit: number): number {
  return (side === 'south' ? 0 : HOLES_A_SIDE) + pit - 1;
}

export function storeHole(side: Side): number {
  return pitHole(side, HOLES_A_SIDE);
}

export function ownerOf(hole: number): Side {
  return hole < HOLES_A_SIDE ? 'south' : 'north';
}

export function isStore(hole: number): boolean {
  return hole % HOLES_A_SIDE === HOLES_A_SIDE - 1;
}

export function pitNumber(hole: number): number {
  return (hole % HOLES_A_SIDE) + 1;
}

export function oppositeHole(hole: number): number {
  return HOLE_COUNT - 2 - hole;
}

export function storeOf({ holes }: Position, side: Side): number {
  return holes[storeHole(side)]!;
}

export function stonesOnSide(holes: readonly number[], side: Side): number {
  let stones = 0;
  for (const pit of PITS) stones += holes[pitHole(side, pit)]!;
  return stones;
}

export function stonesInPlay({ holes }: Position): number {
  return stonesOnSide(holes, 'south') + stonesOnSide(holes, 'north');
}

/** The side with the fuller store, or null when they are level. */
export function leaderOf(position: Position): Side | null {
  const lead = storeOf(position, 'south') - storeOf(position, 'north');
  if (lead === 0) return null;
  return lead > 0 ? 'south' : 'north';
}

/** The pit number of a hole that the side to move pointed at, or why it is not theirs to play. */
export function pitAt(position: Position, hole: number): Result<number> {
  if (isStore(hole)) return fail('store', say.store);
  if (ownerOf(hole) !== position.turn) return fail('opponent-pit', say.opponentsPit);
  return ok(pitNumber(hole));
}

/** What is given by seat, by side. */
export function bySide<T>([south, north]: readonly T[]): Record<Side, T> {
  return { south: south!, north: north! };
}
